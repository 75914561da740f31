import type { Level } from "../core/level.ts";
import type { Symmetry } from "../core/symmetry.ts";

/** For good: a command that names no edition must keep its puzzles. */
export const DEFAULT_EDITION = 1;

/** Everything, but its index, that a puzzle is a function of. Plain data, so that it can go to a worker. */
export interface PuzzleSpec {
  readonly edition: number;
  readonly seed: string;
  /** The canonical joined name. */
  readonly variant: string;
  readonly size: number;
  readonly level: Level | "any";
  readonly symmetry: Symmetry;
  /** Stop digging at this many givens. */
  readonly clues: number | undefined;
}
