import { unescape as percentDecoded } from "node:querystring";
import lzString from "lz-string";
import { DIGIT_SYMBOLS } from "../../core/digits.ts";
import { InputError } from "../../core/errors.ts";
import { isJsonObject, type JsonObject } from "../../core/json.ts";
import type { PuzzleRecord } from "../../variants/record.ts";
import { fromFPuzzles, toFPuzzles } from "./f-puzzles.ts";
import { damagedLink, expandShorthand, fromCompact, fromDrawing, toCompact } from "./sudokupad.ts";
import { unpack } from "./unpack.ts";

const SUDOKUPAD = "https://sudokupad.app/";
const ADDRESS =
  /(f-puzzles\.com|sudokupad\.app|sudokupad\.svencodes\.com|app\.crackingthecryptic\.com)\/([^\s"<>]+)/i;
const PAYLOAD =
  /(?:^(?:sudoku\/)?|[?&]puzzleid=|[?&](?=load=))(load=|fpuzzles|fpuz|scl|ctc|scf)([^?&#]{20,})/i;

/** A link that opens the puzzle in SudokuPad. Throws an `InputError` if no link carries its rules. */
export function linkTo(record: PuzzleRecord): string {
  // Servers merge doubled slashes, which would damage the puzzle.
  return `${SUDOKUPAD}fpuzzles${lzString.compressToBase64(JSON.stringify(toFPuzzles(record))).replaceAll("/", "%2F")}`;
}

/** The shortest such link, for a QR code: it leaves out the title. */
export function shortLinkTo({ variant, size, givens, clues }: PuzzleRecord): string {
  const record = { variant, size, givens, clues };
  let compact = toCompact(record);
  if (compact === undefined) return linkTo(record);
  // SudokuPad first tries to unpack any payload, and believes a result half as long. Stars add only length.
  while (2 * (lzString.decompressFromBase64(compact)?.length ?? 0) >= compact.length) compact += "*";
  return `${SUDOKUPAD}scf${compact}`;
}

/** Links hold numbers, where the page has letters for the digits above 9. */
export function linkWarning({ size, wordRow }: PuzzleRecord): string | undefined {
  if (wordRow !== undefined) return "A link or QR code shows a word sudoku in digits, without its word.";
  if (size <= 9) return undefined;
  return `A link or QR code shows a ${size}×${size} puzzle with the numbers 10 to ${size}, where the page has A to ${DIGIT_SYMBOLS[size - 1]}.`;
}

/** Reads an f-puzzles or SudokuPad link, without the network. Undefined if the line holds none. */
export function linkedPuzzle(line: string): JsonObject | undefined {
  const path = ADDRESS.exec(line)?.[2] ?? /^\s*((?:fpuz|scl|ctc)\S{40,})\s*$/.exec(line)?.[1];
  if (path === undefined) return undefined;
  const [, prefix, encoded] = PAYLOAD.exec(path) ?? [];
  if (!prefix) {
    throw new InputError(
      "This link only names a puzzle kept on a server, and nothing is fetched. Use the long link that holds the puzzle itself.",
    );
  }
  const form = prefix.toLowerCase();
  const payload = percentDecoded(encoded);
  if (form === "scf") return fromCompact(payload);
  // A query turns "+" into a space, and lz-string's alphabet for addresses has "-" for "/".
  const text = unpack(payload.replaceAll(" ", "+").replaceAll("-", "/")) ?? "";
  const drawn = form === "scl" || form === "ctc";
  const document = objectIn(text) ?? (drawn ? objectIn(expandShorthand(text)) : undefined);
  if (!document) throw damagedLink();
  return drawn ? fromDrawing(document) : fromFPuzzles(document);
}

function objectIn(text: string): JsonObject | undefined {
  try {
    // A reviver walks the whole document, so one nested too deeply to handle fails here.
    const value = JSON.parse(text, (_, each) => each);
    return isJsonObject(value) ? value : undefined;
  } catch {
    return undefined;
  }
}
