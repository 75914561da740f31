import { InputError } from "../../core/errors.ts";
import type { JsonObject } from "../../core/json.ts";
import { quoted } from "../../core/prose.ts";
import { bareGrid, isArea, LETTERS_FROM } from "./bare-grid.ts";

/** A `#` starts a comment, except where several stand for squares off the board. */
const WORD = /(?:[^\s,;:|"'()[\]=#/]|#{3,}(?=[\d.*_-]))+/g;
const SMALLEST_GRID = /^[0-4.*_-]{16}$/;

/** A run of squares longer than this is no row of a grid, so it must be meant as a whole one. */
const LONGEST_ROW = 21;

/**
 * Reads a grid written as one word, with any solution, id, rating or comment around it. Undefined if the line
 * has no such word; a word of the wrong length is an error.
 */
export function oneLineGrid(line: string): JsonObject | undefined {
  const words = line.match(WORD) ?? [];
  const long = words.filter((word) => word.length > LONGEST_ROW && isMostlySquares(word));
  // Alone on its line, a word of 16 squares may be a row of a 16×16, which only the lines around can tell.
  const grids = long.length || words.length < 2 ? long : words.filter((word) => SMALLEST_GRID.test(word));
  if (grids.length === 0) {
    refuseRounded(words);
    return undefined;
  }
  const longest = Math.max(...grids.map((word) => word.length));
  const rivals = grids.filter((word) => word.length > 0.9 * longest);
  const open = rivals.filter((word) => /[0.*_x?-]/i.test(word));
  if (open.length > 1 || rivals.length > 2) {
    throw new InputError("This line holds several grids. Give each puzzle a line of its own.");
  }
  const puzzle = open[0] ?? rivals[0];
  const solution = rivals.toSpliced(rivals.indexOf(puzzle), 1)[0];
  const comment = rivals
    .reduce((rest, word) => rest.replace(word, " "), line)
    .replace(/^[\s,;:|"'#/]+|[\s,;:|"'#/]+$/g, "")
    .replace(/\s+/g, " ");
  return { ...bareGrid(puzzle), ...(solution && { solution }), ...(comment && { comment }) };
}

/** A slip of the finger or two still leaves a grid; a hash or a long word does not. */
function isMostlySquares(word: string): boolean {
  const lettered = word.length > 0.9 * LETTERS_FROM ** 2;
  const strangers = word.match(lettered ? /[^\d.*_?#a-px-]/gi : /[^\d.*_?x-]/gi)?.length ?? 0;
  return strangers <= word.length / (isArea(word.length) ? 10 : 20);
}

/** A spreadsheet takes a grid of digits for a number, and keeps only the first few. */
export function refuseRounded(words: readonly string[]): void {
  const rounded = words.find((word) => /^\d[\d.,]*E\+?(1[2-9]|[2-9]\d|\d{3})$/i.test(word));
  if (rounded === undefined) return;
  throw new InputError(
    `A spreadsheet has turned a grid into the number ${quoted(rounded)}, losing its digits. Format the column as text, and enter it again.`,
  );
}
