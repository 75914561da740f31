import type { Board } from "../core/board.ts";
import type { Step } from "../logic/step.ts";
import { COSTS, searchSeconds, visibilityOf } from "./costs.ts";

/** The seconds that each step of a second puzzle on the solved grid takes. */
export function secondPuzzleSeconds(steps: readonly Step[], board: Board): number[] {
  let unsettled = board.cells.length;
  return steps.map(({ cost, settle }) => {
    const squares = settle ? settle.taken.length + settle.vacant.length : 0;
    // The search is through the rows and columns, and not square by square.
    const search = searchSeconds(board, Math.sqrt(unsettled), visibilityOf(cost));
    unsettled -= squares;
    return search + cost * COSTS.work + squares * COSTS.mark;
  });
}
