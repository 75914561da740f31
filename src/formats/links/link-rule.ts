import { InputError } from "../../core/errors.ts";
import type { JsonObject } from "../../core/json.ts";
import { quoted } from "../../core/prose.ts";
import type { ClueReader } from "../../variants/clue-reader.ts";
import type { Rule } from "../dialects.ts";

/** A rule that an f-puzzles document carries exactly. */
export interface LinkRule {
  readonly variants: readonly string[];
  /** The document's keys for it. An item of the document's `negative` list is a key too, as `negative xv`. */
  readonly keys: readonly string[];
  /** Its letter in SudokuPad's compact form, if it has one. */
  readonly letter?: string;
  /** What the player is told. */
  readonly text: (clues: ClueReader) => string;
  /** The words in which setters describe it, those of `text` among them. Any others draw a warning. */
  readonly words: string;
  readonly write: (clues: ClueReader) => JsonObject;
  /** Called when the document uses one of its keys. */
  readonly read?: (document: ClueReader) => Rule | readonly Rule[];
}

export function unknownRule(what: string): never {
  throw new InputError(
    `This link has a rule that is not known here (${what}). Without it, the solutions would change.`,
  );
}

export function isOn(holder: ClueReader, key: string): boolean {
  return holder.field(key).present && holder.field(key).flag();
}

export function itemsAt(holder: ClueReader, key: string): ClueReader[] {
  return holder.field(key).present ? holder.field(key).items() : [];
}

export function stated(clue: ClueReader): string {
  return clue.field("value").present ? clue.field("value").text().trim() : "";
}

export function ours(squares: ClueReader): string[] {
  return squares.cells().map((cell) => squares.name(cell));
}

export function theirs(squares: ClueReader): string[] {
  return ours(squares).map((name) => name.toUpperCase());
}

/** The number that a clue must state. A blank or a sign stands for some rule that only the description gives. */
export function statedNumber(clue: ClueReader, what: string): number {
  const value = stated(clue);
  return /^\d{1,6}$/.test(value)
    ? Number(value)
    : unknownRule(value ? `${what} marked ${quoted(value)}` : `${what} with no number`);
}

/** Writes our lists of single squares under f-puzzles' keys. */
export function theirSquares(clues: ClueReader, key: string): JsonObject[] {
  return itemsAt(clues, key).map((cell) => ({ cell: cell.name(cell.cell()).toUpperCase() }));
}

export function ourSquares(document: ClueReader, key: string): string[] {
  return itemsAt(document, key).map((mark) => mark.name(mark.field("cell").cell()));
}
