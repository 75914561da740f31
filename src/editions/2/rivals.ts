import type { Board, Grid } from "../../core/board.ts";
import type { Cell } from "../../core/cell.ts";
import { isSingle, maskOf } from "../../core/digits.ts";
import { search } from "../1/search.ts";
import { wordOfFilled } from "./square-sets.ts";

/** A given whose search runs out is kept: a grid that takes this many guesses is all but sure to be beyond the chains. */
const GUESSES = 50;

/** The other solutions that searches have met while one grid is dug. The givens must rule out every one. */
export class Rivals {
  private readonly board: Board;
  private readonly solution: Grid;
  /** For each rival, the set of squares in which it differs from the solution. */
  private readonly differences: number[] = [];

  constructor(board: Board, solution: Grid) {
    this.board = board;
    this.solution = solution;
  }

  /** The givens had one solution before these squares were emptied, so any other must differ in one of them. */
  staysUnique(givens: Grid, emptied: readonly Cell[]): boolean {
    if (this.knownRivalFits(givens)) return false;
    let cleared = 0;
    for (; cleared < emptied.length && !this.canDiffer(givens, emptied[cleared]); cleared++) {
      // Every solution agrees on this square, so the next one's search may as well be told.
      givens[emptied[cleared]] = this.solution[emptied[cleared]];
    }
    for (let i = 0; i < cleared; i++) givens[emptied[i]] = 0;
    return cleared === emptied.length;
  }

  private canDiffer(givens: Grid, cell: Cell): boolean {
    if (this.seesEveryOtherDigit(givens, cell)) return false;
    const barred = { cell, digit: this.solution[cell] };
    const { found, gaveUp } = search(this.board, {
      givens,
      barred,
      limit: 1,
      budget: GUESSES,
      onSolution: this.remember,
    });
    return found > 0 || gaveUp;
  }

  private seesEveryOtherDigit(givens: Grid, cell: Cell): boolean {
    const peers = this.board.peers[cell];
    let seen = 0;
    // An empty peer sets bit 31, which is no digit's.
    for (let i = 0; i < peers.length; i++) seen |= maskOf(givens[peers[i]]);
    return isSingle(this.board.allDigits & ~seen);
  }

  private knownRivalFits(givens: Grid): boolean {
    const { differences } = this;
    if (differences.length === 0) return false;
    const [top, middle, bottom] = [wordOfFilled(givens, 0), wordOfFilled(givens, 1), wordOfFilled(givens, 2)];
    for (let at = 0; at < differences.length; at += 3) {
      if (((differences[at] & top) | (differences[at + 1] & middle) | (differences[at + 2] & bottom)) === 0)
        return true;
    }
    return false;
  }

  private readonly remember = (rival: Grid): void => {
    for (let cell = 0; cell < rival.length; cell++) rival[cell] ^= this.solution[cell];
    this.differences.push(wordOfFilled(rival, 0), wordOfFilled(rival, 1), wordOfFilled(rival, 2));
  };
}
