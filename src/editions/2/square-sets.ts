import type { Grid } from "../../core/board.ts";

/** A set of squares of a board up to 9×9 is three words, in which cell n is bit n % 27 of word n / 27. */
const WORD = 27;

/** One word of the set of squares that are not 0. */
export function wordOfFilled(grid: Grid, word: number): number {
  const first = word * WORD;
  let squares = 0;
  for (let cell = Math.min(first + WORD, grid.length) - 1; cell >= first; cell--)
    squares = (squares << 1) | (-grid[cell] >>> 31);
  return squares;
}
