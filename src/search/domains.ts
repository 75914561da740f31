import type { Board } from "../core/board.ts";
import type { Cell } from "../core/cell.ts";
import { isSingle, type Mask } from "../core/digits.ts";

/** One rule's part in the search. It runs whenever one of its squares loses a digit. */
export interface Propagator {
  readonly cells: readonly Cell[];
  /** Narrows the squares as far as it cheaply can. False when the rule cannot be kept. */
  run(domains: Domains): boolean;
}

/** The digits that each square can still hold during a search, and the work that their changes leave pending. */
export class Domains {
  readonly masks: Int32Array;
  /** By cell, how often it has been part of a contradiction: the search guesses where the trouble is. */
  readonly conflicts: Float64Array;
  private readonly peers: Board["peers"];
  private readonly propagators: readonly Propagator[];
  private readonly watchers: number[][];
  /** Squares down to one digit, whose peers have yet to lose it. */
  private readonly solved: Int16Array;
  private solvedCount = 0;
  /** A ring of the propagators waiting to run, with a flag for each that is in it. */
  private readonly ring: Int16Array;
  private readonly waiting: Uint8Array;
  private head = 0;
  private tail = 0;

  constructor(board: Board, propagators: readonly Propagator[]) {
    this.masks = new Int32Array(board.area);
    this.conflicts = new Float64Array(board.area);
    this.peers = board.peers;
    this.propagators = propagators;
    this.watchers = board.peers.map((): number[] => []);
    propagators.forEach(({ cells }, index) => {
      for (const cell of cells) this.watchers[cell].push(index);
    });
    this.solved = new Int16Array(board.area);
    this.ring = new Int16Array(propagators.length + 1);
    this.waiting = new Uint8Array(propagators.length);
  }

  /** Allows these digits everywhere, and forgets every conflict. */
  reset(digits: Mask): void {
    this.masks.fill(digits);
    this.conflicts.fill(1);
    this.dropPending();
    for (let index = 0; index < this.propagators.length; index++) this.wake(index);
  }

  /** Keeps only these digits in a square. False if none is left. */
  narrow(cell: Cell, allowed: Mask): boolean {
    const before = this.masks[cell];
    const after = before & allowed;
    if (after === before) return true;
    if (after === 0) return false;
    this.masks[cell] = after;
    if (isSingle(after)) this.solved[this.solvedCount++] = cell;
    for (const index of this.watchers[cell]) this.wake(index);
    return true;
  }

  /** Does all pending work, and all that follows from it. False on a contradiction. */
  propagate(): boolean {
    for (;;) {
      while (this.solvedCount > 0) {
        const cell = this.solved[--this.solvedCount];
        const digit = this.masks[cell];
        for (const peer of this.peers[cell]) {
          if (this.masks[peer] & digit && !this.narrow(peer, ~digit)) return this.blame([cell, peer]);
        }
      }
      if (this.head === this.tail) return true;
      const index = this.ring[this.head];
      this.head = this.head === this.propagators.length ? 0 : this.head + 1;
      this.waiting[index] = 0;
      if (!this.propagators[index].run(this)) return this.blame(this.propagators[index].cells);
    }
  }

  private wake(index: number): void {
    if (this.waiting[index]) return;
    this.waiting[index] = 1;
    this.ring[this.tail] = index;
    this.tail = this.tail === this.propagators.length ? 0 : this.tail + 1;
  }

  private blame(cells: readonly Cell[]): false {
    for (const cell of cells) this.conflicts[cell] += 1 / cells.length;
    this.dropPending();
    return false;
  }

  private dropPending(): void {
    this.waiting.fill(0);
    this.solvedCount = this.head = this.tail = 0;
  }
}
