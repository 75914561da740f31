import { BOXES } from "../core/board.ts";
import { type Cell, cellName } from "../core/cell.ts";
import { DIGIT_SYMBOLS } from "../core/digits.ts";
import { InputError } from "../core/errors.ts";
import type { Json, JsonObject } from "../core/json.ts";
import { isJsonObject } from "../core/json.ts";
import type { Level } from "../core/level.ts";
import { listed, quoted } from "../core/prose.ts";
import { classic, variantsNamed } from "./catalogue.ts";
import { ClueReader } from "./clue-reader.ts";
import { operatorsOf } from "./common/signs.ts";
import { gridText, parseGrid } from "./grid-text.ts";
import { hiddenWordOf } from "./hidden-word.ts";
import { boardOf, joinedName, type Puzzle } from "./puzzle.ts";
import type { Answer, Variant } from "./variant.ts";

export const RECORD_FORMAT = 1;

/** A puzzle as it is stored and exchanged. Keys of the user's own, such as `title`, are kept. */
export interface PuzzleRecord {
  readonly format?: number;
  /** A name, or several joined by `+`. */
  readonly variant: string;
  /** How many digits there are. */
  readonly size: number;
  /** Row by row: `.` is empty, `1`–`9` then `A`–`G` are digits, and `#` is off the board. */
  readonly givens: string;
  readonly clues?: JsonObject;
  readonly [key: string]: Json | undefined;
}

/** What it takes, beside the variant, size and level, to generate a puzzle again. Defaults are left out. */
export type Origin = {
  readonly edition: number;
  readonly seed: string;
  readonly index: number;
  /** Present when the puzzle took whatever level it earned. */
  readonly level?: "any";
  readonly symmetry?: string;
  readonly clues?: number;
  /** Any other option that enters the seed. */
  readonly [option: string]: Json | undefined;
};

/** The record of a puzzle that has been proved to have one solution, and graded. */
export interface ProvedRecord extends PuzzleRecord {
  readonly format: number;
  readonly solution: string;
  /** `beyond` is for other people's puzzles that no rung finishes. */
  readonly level: Level | "beyond";
  /** The hardest move it needs. Absent when the level is `beyond`. */
  readonly technique?: string;
  /** The costs of all its moves, added up: lower is gentler. Absent when the level is `beyond`. */
  readonly score?: number;
  /** About how long it takes a practised amateur. Absent when the level is `beyond`. */
  readonly minutes?: number;
  /** Marks a generated puzzle. */
  readonly origin?: Origin;
}

/** The record of a puzzle that came out of the generator. */
export interface GeneratedRecord extends ProvedRecord {
  readonly level: Level;
  readonly technique: string;
  readonly score: number;
  readonly minutes: number;
  readonly origin: Origin;
}

/** Reads the puzzle out of a record, or throws an `InputError` that says what is wrong with it. */
export function puzzleOf(record: JsonObject): Puzzle {
  const { format = RECORD_FORMAT, variant, givens } = record;
  if (format !== RECORD_FORMAT) {
    throw new InputError(`"format" is ${quoted(format)}, but this version reads format ${RECORD_FORMAT}.`);
  }
  if (typeof variant !== "string") throw new InputError(`"variant" should be a name, such as "classic".`);
  const variants = variantsNamed(variant).map((each) => formFor(each, record.clues));
  const size = checkedSize(record.size, variants);
  const side = variants.find((each) => each.side)?.side ?? size;
  if (typeof givens !== "string") {
    const fault = givens === undefined ? "is missing: give" : "should be";
    throw new InputError(
      `"givens" ${fault} the grid, as text in quotes. With no givens, that is ${side ** 2} dots.`,
    );
  }
  const reader = new ClueReader(record.clues ?? {}, { size, side });
  reader.only(variants.flatMap((each) => each.record?.keys ?? []));

  for (const { name, record: format } of variants) {
    if (format?.keys.every((key) => !reader.field(key).present)) {
      throw new InputError(
        `The ${name} clues are missing: "clues" should hold ${listed(format.keys.map(quoted))}.`,
      );
    }
  }

  const clueSets = variants.map((each) => ({ variant: each, clues: each.record?.read(reader) }));
  const board = boardOf(size, clueSets);
  for (const clueSet of clueSets) {
    const squares = clueSet.variant.record?.footprint(clueSet.clues).flat() ?? [];
    const stray = squares.find((cell) => !board.has(cell));
    if (stray !== undefined) reader.fail(`uses ${reader.name(stray)}, which is off the board`);
  }
  const puzzle = { clueSets, board, givens: parseGrid(givens, board, "givens") };
  const word = hiddenWordOf(record, board, variants[0] === classic);
  if (word) return { ...puzzle, word };
  const operators = operatorsOf(record, clueSets);
  return operators ? { ...puzzle, operators } : puzzle;
}

function formFor(variant: Variant, clues: Json | undefined): Variant {
  const { withClues } = variant;
  return withClues?.record?.keys.some((key) => isJsonObject(clues) && key in clues) ? withClues : variant;
}

const SMALLEST_SIZE = 3;

function checkedSize(size: Json | undefined, variants: readonly Variant[]): number {
  const fixed = variants.find(({ onlySize }) => onlySize)?.onlySize;
  const boxless = variants.some((variant) => variant.boxless);
  const sizes = Array.from(DIGIT_SYMBOLS, (_, index) => index + 1).filter((each) =>
    fixed ? each === fixed : boxless ? each >= SMALLEST_SIZE : each in BOXES,
  );
  if (typeof size === "number" && sizes.includes(size)) return size;
  throw new InputError(
    `"size" should be ${listed(sizes, "or")} for ${joinedName(variants)}, not ${quoted(size)}.`,
  );
}

/** The keys of a record that state the puzzle itself. */
export function recordOf({ clueSets, board, givens }: Puzzle): PuzzleRecord & { readonly format: number } {
  const name = (cell: Cell): string => cellName(cell, board.side);
  const written = clueSets.flatMap(({ variant, clues }) => variant.record?.write(clues, name) ?? []);
  const record = {
    format: RECORD_FORMAT,
    variant: joinedName(clueSets.map(({ variant }) => variant)),
    size: board.size,
    givens: gridText(givens, board),
  };
  return written.length ? { ...record, clues: Object.assign({}, ...written) } : record;
}

/** The keys of a record that state the answer. */
export function answerKeys({ clueSets, board }: Puzzle, answer: Answer): JsonObject & { solution: string } {
  const solution = gridText(answer.solution, board);
  const key = clueSets.find(({ variant }) => variant.secondPuzzle)?.variant.secondPuzzle?.key;
  if (!key || !answer.secondAnswer) return { solution };
  return {
    solution,
    [key]: answer.secondAnswer.map((cells) => cells.map((cell) => cellName(cell, board.side))),
  };
}

/** Reads back what `answerKeys` wrote. */
export function answerOf(record: JsonObject & { solution: string }, { clueSets, board }: Puzzle): Answer {
  const solution = parseGrid(record.solution, board, "solution");
  const key = clueSets.find(({ variant }) => variant.secondPuzzle)?.variant.secondPuzzle?.key;
  if (!key || record[key] === undefined) return { solution };
  const groups = new ClueReader(record[key], board, `"${key}"`).items();
  return { solution, secondAnswer: groups.map((group) => group.cells(1)) };
}

/** Records from anywhere: an array, `generate` or `read`. */
export type Puzzles = Iterable<PuzzleRecord> | AsyncIterable<PuzzleRecord>;
