import type { Board, Grid } from "../core/board.ts";
import type { Random } from "../core/random.ts";
import { searcherFor } from "../search/searcher.ts";

/** Fills have heavy tails: one that is not done after a few guesses a square is best abandoned. */
const GUESSES_PER_SQUARE = 3;

/** A fresh random solution, or undefined if the budget ran out, as it always will on some jigsaw layouts. */
export function fill(board: Board, random: Random): Grid | undefined {
  let filled: Grid | undefined;
  searcherFor(board)({
    givens: new Uint8Array(board.area),
    limit: 1,
    budget: GUESSES_PER_SQUARE * board.cells.length,
    random,
    onSolution: (solution) => {
      filled = solution;
    },
  });
  return filled;
}
