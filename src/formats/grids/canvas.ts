/** Overlapping grids, such as a samurai, which their shape alone names. */
import { BOXES, type Board } from "../../core/board.ts";
import { block } from "../../core/cell.ts";
import { CATALOGUE } from "../../variants/catalogue.ts";
import { boardOf } from "../../variants/puzzle.ts";
import type { PuzzleRecord } from "../../variants/record.ts";

export interface Canvas {
  readonly variant: string;
  readonly board: Board;
  /** How many squares each row has on the board. */
  readonly widths: readonly number[];
}

/** A canvas as wide as a plain grid would be taken for one. */
const OVERLAPPING = CATALOGUE.filter(({ side }) => side !== undefined && !(side in BOXES));

export const CANVAS_VARIANTS = OVERLAPPING.map(({ name }) => name);
export const CANVAS_SIDES = OVERLAPPING.flatMap(({ side }) => side ?? []);

let made: Canvas[] | undefined;

export function canvases(): readonly Canvas[] {
  made ??= OVERLAPPING.map((variant) => {
    const board = boardOf(variant.onlySize ?? 9, [{ variant, clues: undefined }]);
    const widths = Array.from(
      { length: board.side },
      (_, row) => block(board.side, row, 0, 1, board.side).filter((cell) => board.has(cell)).length,
    );
    return { variant: variant.name, board, widths };
  });
  return made;
}

/** Reads the whole canvas, with any sign for empty in its gaps, or only the squares that are on the board. */
export function canvasGrid(squares: string): PuzzleRecord | undefined {
  const whole = canvases().filter(({ board }) => board.area === squares.length);
  const misfits = ({ board }: Canvas): number =>
    [...squares].filter((square, cell) => (board.has(cell) ? square === "#" : !/[.#]/.test(square))).length;
  const canvas =
    whole.toSorted((a, b) => misfits(a) - misfits(b))[0] ??
    canvases().find(({ board }) => board.cells.length === squares.length);
  if (!canvas) return undefined;
  const { variant, board } = canvas;
  let next = 0;
  const givens = Array.from({ length: board.area }, (_, cell) => {
    if (whole.length === 0) return board.has(cell) ? squares[next++] : "#";
    return !board.has(cell) && squares[cell] === "." ? "#" : squares[cell];
  });
  return { variant, size: board.size, givens: givens.join("") };
}
