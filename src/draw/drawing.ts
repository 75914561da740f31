import type { Board } from "../core/board.ts";
import type { Cell } from "../core/cell.ts";
import type { Digit } from "../core/digits.ts";
import type { Box, Colour, Grey, Mark, Point, Role, TextMark, Weight } from "./frame.ts";

/** Line weights and type sizes in points, and greys, for one size of square and one printer. */
export interface Pens {
  readonly thin: number;
  readonly heavy: number;
  /** No line may be thinner. */
  readonly finest: number;
  /** Digits in squares. */
  readonly digitSize: number;
  /** Totals, counts and letters. */
  readonly labelSize: number;
  /** No type may be smaller. */
  readonly smallestType: number;
  /** Behind whole squares. No grey may be lighter. */
  readonly tint: Grey;
  /** Paths behind digits. */
  readonly shade: Grey;
}

export interface Lettering {
  readonly size: number;
  readonly role: Role;
  readonly weight?: Weight;
  readonly colour?: Colour;
  /** Which part of the ink lands on the point. The centre, unless stated. */
  readonly anchor?: "centre" | "top-left" | "left" | "right";
}

/** What a variant draws with. The grid's top left corner is at (0, 0); margins lie outside it. */
export interface Drawing {
  readonly board: Board;
  /** The side of one square. */
  readonly square: number;
  readonly pens: Pens;
  boxOf(cell: Cell): Box;
  centreOf(cell: Cell): Point;
  text(text: string, at: Point, lettering: Lettering): TextMark;
  /** A digit in the reader's symbols, which may be a letter or a shape. */
  digit(digit: Digit, at: Point, lettering: Lettering): Mark;
}
