import { type Board, type Grid, type House, perBoard } from "../../core/board.ts";
import { digitsOf } from "../../core/digits.ts";
import type { Random } from "../../core/random.ts";
import { search } from "./search.ts";

/** Fills have heavy tails: one that is not done after a few guesses a square is best abandoned. */
const GUESSES_PER_SQUARE = 3;

/** A fresh random solution, or undefined if the budget ran out, as it always will on some jigsaw layouts. */
export function fill(board: Board, random: Random): Grid | undefined {
  let filled: Grid | undefined;
  const onSolution = (solution: Grid): void => {
    filled = solution;
  };
  const budget = GUESSES_PER_SQUARE * board.cells.length;
  search(board, { givens: headStart(board, random), limit: 1, budget, onSolution }, random);
  return filled;
}

/** More than this and the rest may have no way to be filled, as happens on a samurai's many boxes. */
const MOST_FREE_HOUSES = 3;

/** A few houses that cannot see each other, such as the boxes down a diagonal. */
const freeHousesOf = perBoard((board): House[] => {
  const free: House[] = [];
  const isFree = ({ cells }: House): boolean =>
    free.every((other) => cells.every((a) => other.cells.every((b) => a !== b && !board.sees(a, b))));
  for (const house of board.houses.toReversed())
    if (free.length < MOST_FREE_HOUSES && isFree(house)) free.push(house);
  return free;
});

/** Shuffling digits into houses that are free of each other takes no search at all. */
function headStart(board: Board, random: Random): Grid {
  const grid = new Uint8Array(board.area);
  const digits = digitsOf(board.allDigits);
  for (const { cells } of freeHousesOf(board)) {
    const order = random.shuffled(digits);
    for (let i = 0; i < cells.length; i++) grid[cells[i]] = order[i];
  }
  return grid;
}
