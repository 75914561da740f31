import type { Board, Grid } from "../../core/board.ts";
import type { Cell } from "../../core/cell.ts";
import { isSingle, maskOf } from "../../core/digits.ts";
import { search } from "./search.ts";

/** A clue whose search runs out is kept: a grid that takes this many guesses is all but sure to be beyond the chains. */
const RIVAL_BUDGET = 50;

/** The puzzle had one solution before these squares were emptied, so any other must differ in one of them. */
export function staysUnique(board: Board, solution: Grid, givens: Grid, emptied: readonly Cell[]): boolean {
  let cleared = 0;
  for (; cleared < emptied.length && !canDiffer(board, solution, givens, emptied[cleared]); cleared++) {
    // Every solution agrees on this square, so the next one's search may as well be told.
    givens[emptied[cleared]] = solution[emptied[cleared]];
  }
  for (let i = 0; i < cleared; i++) givens[emptied[i]] = 0;
  return cleared === emptied.length;
}

function canDiffer(board: Board, solution: Grid, givens: Grid, cell: Cell): boolean {
  if (isPlainlyForced(board, givens, cell)) return false;
  const barred = { cell, digit: solution[cell] };
  const { found, gaveUp } = search(board, { givens, barred, limit: 1, budget: RIVAL_BUDGET });
  return found > 0 || gaveUp;
}

/** Whether an empty square sees every digit but one, which spares a search. */
function isPlainlyForced(board: Board, givens: Grid, cell: Cell): boolean {
  const peers = board.peers[cell];
  let seen = 0;
  // An empty peer sets bit 31, which is no digit's.
  for (let i = 0; i < peers.length; i++) seen |= maskOf(givens[peers[i]]);
  return isSingle(board.allDigits & ~seen);
}
