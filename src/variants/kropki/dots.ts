import type { Board } from "../../core/board.ts";
import { type CellPair, pairsApart } from "../../core/cell.ts";
import { type PairTable, pairTable } from "../../core/constraint.ts";
import type { Digit } from "../../core/digits.ts";

export interface Dots {
  readonly white: readonly CellPair[];
  readonly black: readonly CellPair[];
  /** Whether neighbours with no dot between them are known to deserve none. */
  readonly allDotsGiven: boolean;
}

export type Dot = "white" | "black" | "none";

const consecutive = (a: Digit, b: Digit): boolean => Math.abs(a - b) === 1;
const double = (a: Digit, b: Digit): boolean => a === 2 * b || b === 2 * a;

/** What each dot asks of the digits beside it. 1 and 2 suit either colour. */
export const SUITS: Readonly<Record<Dot, (a: Digit, b: Digit) => boolean>> = {
  white: consecutive,
  black: double,
  none: (a, b) => a !== b && !consecutive(a, b) && !double(a, b),
};

export interface Edge {
  readonly cells: CellPair;
  readonly dot: Dot;
}

/** Every pair of neighbours that something is known about. */
export function edgesOf({ white, black, allDotsGiven }: Dots, { cells, side, area }: Board): Edge[] {
  const keyOf = ([a, b]: CellPair): number => Math.min(a, b) * area + Math.max(a, b);
  const dotted = new Set([...white, ...black].map(keyOf));
  const bare = allDotsGiven ? pairsApart(cells, side).filter((pair) => !dotted.has(keyOf(pair))) : [];
  const marked = (pairs: readonly CellPair[], dot: Dot): Edge[] =>
    pairs.map((pair) => ({ cells: pair, dot }));
  return [...marked(black, "black"), ...marked(white, "white"), ...marked(bare, "none")];
}

export function dotTables(size: number): Record<Dot, PairTable> {
  return {
    white: pairTable(size, SUITS.white),
    black: pairTable(size, SUITS.black),
    none: pairTable(size, SUITS.none),
  };
}
