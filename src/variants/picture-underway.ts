import type { Grid } from "../core/board.ts";
import type { Cell } from "../core/cell.ts";
import type { Mark } from "../draw/frame.ts";
import type { Sketch } from "../draw/sketch.ts";
import type { Puzzle } from "./puzzle.ts";

/** The clues of a puzzle whose givens are the digits so far. */
export function cluesUnderway({ parts, givens }: Puzzle, sketch: Sketch): Mark[] {
  return parts.flatMap(
    ({ variant: { art }, clues }) => art?.underway?.(clues, sketch, givens) ?? art?.draw(clues, sketch) ?? [],
  );
}

export function closedSquares({ parts }: Puzzle, digits: Grid): Cell[] {
  return parts.flatMap(({ variant, clues }) => variant.art?.closed?.(clues, digits) ?? []);
}
