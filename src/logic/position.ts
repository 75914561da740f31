import type { Board, Grid } from "../core/board.ts";
import type { Cell } from "../core/cell.ts";
import { type Digit, isSingle, lowestBit, type Mask, maskOf } from "../core/digits.ts";
import type { Deduction, Strike } from "./step.ts";

/** A puzzle part-way through its solve: the digits written in, and the pencil marks of the other squares. */
export class Position {
  readonly board: Board;
  readonly digits: Grid;
  /** Pencil marks by cell; 0 once the square is filled. Writing a digit rubs it out of its peers. */
  readonly candidates: Int32Array;
  /** How many squares are still empty. */
  open = 0;
  /** Counts calls to `reset`, so that whoever remembers things about a position can tell it is a new one. */
  generation = 0;
  /** How many changes there have been since the reset. */
  changeCount = 0;
  /** By cell, what `changeCount` came to with its latest change. */
  readonly changedAt: Int32Array;

  /** A queue of the squares that came down to one candidate. */
  private readonly singles: Int16Array;
  private singlesHead = 0;
  private singlesTail = 0;
  private readonly houseDigits: Int32Array;
  private readonly placeTable: Int32Array;
  private placeTableAt = -1;

  constructor(board: Board, givens: Grid) {
    this.board = board;
    this.digits = new Uint8Array(board.area);
    this.candidates = new Int32Array(board.area);
    this.changedAt = new Int32Array(board.area);
    this.singles = new Int16Array(board.area * 2);
    this.houseDigits = new Int32Array(board.houses.length);
    this.placeTable = new Int32Array(board.houses.length * board.size);
    this.reset(givens);
  }

  /** Starts again from these givens, reusing the memory. */
  reset(givens: Grid): void {
    const { board, digits, candidates, houseDigits } = this;
    digits.set(givens);
    houseDigits.fill(0);
    this.changedAt.fill(0);
    this.generation++;
    this.open = this.changeCount = this.singlesHead = this.singlesTail = 0;
    this.placeTableAt = -1;

    for (const cell of board.cells) {
      if (digits[cell]) for (const house of board.housesOf[cell]) houseDigits[house] |= maskOf(digits[cell]);
    }
    for (const cell of board.cells) {
      candidates[cell] = 0;
      if (digits[cell]) continue;
      let taken = 0;
      for (const house of board.housesOf[cell]) taken |= houseDigits[house];
      candidates[cell] = board.allDigits & ~taken;
      this.open++;
      if (isSingle(candidates[cell])) this.singles[this.singlesTail++] = cell;
    }
    for (const [a, b] of board.apart) {
      if (digits[a]) this.strike(b, maskOf(digits[a]));
      if (digits[b]) this.strike(a, maskOf(digits[b]));
    }
  }

  /** What a square can hold: its digit if it is filled, and otherwise its candidates. */
  options(cell: Cell): Mask {
    return this.digits[cell] ? maskOf(this.digits[cell]) : this.candidates[cell];
  }

  place(cell: Cell, digit: Digit): void {
    this.digits[cell] = digit;
    this.candidates[cell] = 0;
    this.open--;
    this.changedAt[cell] = ++this.changeCount;
    const mask = maskOf(digit);
    for (const peer of this.board.peers[cell]) this.strike(peer, mask);
  }

  strike(cell: Cell, digits: Mask): void {
    const before = this.candidates[cell];
    if ((before & digits) === 0) return;
    const after = before & ~digits;
    this.candidates[cell] = after;
    this.changedAt[cell] = ++this.changeCount;
    if (after && isSingle(after)) this.singles[this.singlesTail++] = cell;
  }

  apply({ place, strike }: Deduction): void {
    for (const { cell, digit } of place) this.place(cell, digit);
    for (const { cell, digits } of strike) this.strike(cell, digits);
  }

  /** The empty square that has been down to one candidate for longest, or -1. */
  oldestSingle(): Cell {
    for (; this.singlesHead < this.singlesTail; this.singlesHead++) {
      const cell = this.singles[this.singlesHead];
      if (this.candidates[cell]) return cell;
    }
    return -1;
  }

  /**
   * Where each digit can still go in each house. In entry `house * size + digit - 1`, bit i stands for the
   * house's square i; the entry is 0 once the digit is placed. Valid until the position next changes.
   */
  places(): Int32Array {
    const { board, candidates, placeTable } = this;
    if (this.placeTableAt === this.changeCount) return placeTable;
    this.placeTableAt = this.changeCount;
    placeTable.fill(0);
    for (let house = 0; house < board.houses.length; house++) {
      const { cells } = board.houses[house];
      for (let i = 0; i < cells.length; i++) {
        for (let rest = candidates[cells[i]]; rest; rest &= rest - 1) {
          placeTable[house * board.size + lowestBit(rest)] |= 1 << i;
        }
      }
    }
    return placeTable;
  }

  /** The strikes that would take `digits` out of those of these squares that still have any of them. */
  strikesIn(cells: readonly Cell[], digits: Mask): Strike[] {
    const strikes: Strike[] = [];
    for (const cell of cells) {
      if (this.candidates[cell] & digits) strikes.push({ cell, digits: this.candidates[cell] & digits });
    }
    return strikes;
  }

  /** The strikes that would take `digits` out of every square that sees all of `cells`. */
  strikesSeeing(cells: readonly Cell[], digits: Mask): Strike[] {
    const { board, candidates } = this;
    const strikes: Strike[] = [];
    for (const peer of board.peers[cells[0]]) {
      if ((candidates[peer] & digits) === 0) continue;
      let seen = 1;
      while (seen < cells.length && board.sees(peer, cells[seen])) seen++;
      if (seen === cells.length) strikes.push({ cell: peer, digits: candidates[peer] & digits });
    }
    return strikes;
  }
}
