import type { Grid } from "../core/board.ts";
import type { Cell } from "../core/cell.ts";
import type { Mark } from "../draw/frame.ts";
import type { Sketch } from "../draw/sketch.ts";
import type { Puzzle } from "./puzzle.ts";
import type { Art } from "./variant.ts";

/** Art that changes as the solve goes on. */
export interface ChangingArt<Clues> extends Art<Clues> {
  /** Takes the place of `draw` in a diagram, and leaves room for pencil marks wherever they may go. */
  underway?(clues: Clues, sketch: Sketch, digits: Grid): Mark[];
  /** The squares that the reader may not write in yet. */
  closed?(clues: Clues, digits: Grid): readonly Cell[];
}

/** The clues of a puzzle whose givens are the digits so far. */
export function cluesUnderway({ parts, givens }: Puzzle, sketch: Sketch): Mark[] {
  return parts.flatMap(({ variant, clues }) => {
    const art: ChangingArt<unknown> | undefined = variant.art;
    return art?.underway?.(clues, sketch, givens) ?? art?.draw(clues, sketch) ?? [];
  });
}

export function closedSquares({ parts }: Puzzle, digits: Grid): Cell[] {
  return parts.flatMap(({ variant, clues }) => {
    const art: ChangingArt<unknown> | undefined = variant.art;
    return art?.closed?.(clues, digits) ?? [];
  });
}
