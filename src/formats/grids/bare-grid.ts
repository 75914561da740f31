import { BOXES } from "../../core/board.ts";
import { cellName } from "../../core/cell.ts";
import { DIGIT_SYMBOLS } from "../../core/digits.ts";
import { InputError } from "../../core/errors.ts";
import { counted, quoted } from "../../core/prose.ts";
import type { PuzzleRecord } from "../../variants/record.ts";
import { BARE_VARIANTS } from "../dialects.ts";

/** The sizes that a grid can have when nothing states its rules. */
export const SIZES = Object.keys(BOXES).map(Number);

/** Below this size no digit is a letter, so letters mark words. */
export const LETTERS_FROM = 12;

const BLANKS = /[0*_?X-]/g;
const AREAS = SIZES.map((size) => size * size);

export function isArea(length: number): boolean {
  return AREAS.includes(length) || BARE_VARIANTS.some(({ side }) => side && side * side === length);
}

/** Squares in any case and with any usual sign for empty, as a record spells them. */
export function plainSquares(typed: string): string {
  const squares = typed.toUpperCase();
  if (/[A-F]/.test(squares) && squares.includes("0") && /[.*_-]/.test(squares) && !squares.includes("G")) {
    throw new InputError(
      'This grid has both "0" and another sign for empty, so "0" may be a digit. Write the digits as 1 to 9, then A to G.',
    );
  }
  return squares.replace(BLANKS, ".");
}

/** Undoes what word processors do to dots, dashes and spaces. */
export function asTyped(text: string): string {
  return /[^\t -~]/.test(text)
    ? text
        .normalize("NFKC")
        .replace(/[‐-―−]/g, "-")
        .replace(/[·•]/g, ".")
        .replace(/[\u200b-\u200f\u2060]/g, "")
    : text;
}

/** The record of a grid that comes with no word about its rules. */
export function bareGrid(typed: string): PuzzleRecord {
  const side = Math.sqrt(typed.length);
  const kind = BARE_VARIANTS.find((each) => (each.side ? each.side === side : SIZES.includes(side)));
  if (!kind) {
    const nearest = AREAS.reduce((a, b) => (Math.abs(b - typed.length) < Math.abs(a - typed.length) ? b : a));
    const size = Math.sqrt(nearest);
    throw new InputError(
      `This grid has ${counted(typed.length, "square")}, but a ${size}×${size} has ${nearest}. Look for one missed or doubled.`,
    );
  }
  const size = kind.size ?? side;
  const givens = plainSquares(typed);
  const allowed = `.${DIGIT_SYMBOLS.slice(0, size)}${kind.side ? "#" : ""}`;
  for (let cell = 0; cell < givens.length; cell++) {
    if (allowed.includes(givens[cell])) continue;
    const choices = `1 to ${DIGIT_SYMBOLS[size - 1]}, or "." for an empty square`;
    throw new InputError(`${cellName(cell, side)} holds ${quoted(typed[cell])}. Use ${choices}.`);
  }
  return { variant: kind.variant, size, givens };
}
