import type { Board } from "../core/board.ts";
import type { Step } from "../logic/step.ts";
import type { Puzzle } from "../variants/puzzle.ts";
import type { Solved } from "../variants/verdicts.ts";
import { COSTS, searchSeconds, visibilityOf } from "./costs.ts";
import type { Turn } from "./turn.ts";

/** The steps of any second puzzle on the solved grid, which are the grader's own. */
export function secondPuzzleTurns({ clueSets, board }: Puzzle, { digits, hardest }: Solved): Turn[] {
  return clueSets.flatMap(({ variant, clues }) => {
    const second = variant.secondPuzzle?.solve(clues, digits, board, hardest.level);
    return second ? timed(second.steps, board) : [];
  });
}

/**
 * The reader is stuck each time that a harder move is first needed, and goes more slowly from then on. How many
 * squares are left at those points does not depend on the order of the steps, so nor does the total.
 */
function timed(steps: readonly Step[], board: Board): Turn[] {
  let unsettled = board.cells.length;
  let hardest = 1;
  return steps.map((step) => {
    const { cost, settle } = step;
    const stuckSeconds =
      cost > hardest ? searchSeconds(board, unsettled, visibilityOf(cost)) + cost * COSTS.work : 0;
    const squares = settle ? settle.taken.length + settle.vacant.length : 0;
    hardest = Math.max(hardest, cost);
    unsettled -= squares;
    return {
      steps: [step],
      seconds: stuckSeconds + squares * (COSTS.mark + COSTS.look * Math.sqrt(hardest)),
      stuckSeconds,
    };
  });
}
