import type { Level } from "../core/level.ts";
import type { OptionName } from "../options/options.ts";
import type { Puzzle } from "../variants/puzzle.ts";
import type { PuzzleSpec } from "./spec.ts";

/** The levels that can be generated, by size. */
export type LevelsBySize = Readonly<Record<number, readonly Level[]>>;

/** A generator: all that decides which puzzle a seed gives. Once released, it never changes. */
export interface Edition {
  readonly number: number;
  /** By variant's name, and then by the joined name of each combination. */
  readonly offers: Readonly<Record<string, LevelsBySize>>;
  /** Any variant that changes the `board` can be joined to any that adds `clues`. */
  readonly joins: Joins;
  /** The options that it knows, of those that enter the seed beyond the kind and level. */
  readonly extras: readonly OptionName[];
  /** Throws an `InputError` if what is asked of an offered kind cannot be met. */
  check(spec: PuzzleSpec): void;
  /**
   * The tries at one puzzle, until its budget is spent: a draft for the gate, or nothing where a try was dropped.
   * They depend on the spec and the index alone.
   */
  attempts(spec: PuzzleSpec, index: number): Iterable<Puzzle | undefined>;
}

export type Joins = Readonly<Record<"board" | "clues", readonly string[]>>;

/** The same offer for every combination. */
export function combinations({ board, clues }: Joins, offer: LevelsBySize): Edition["offers"] {
  return Object.fromEntries(
    board.flatMap((one) => clues.map((other) => [[one, other].sort().join("+"), offer])),
  );
}

/** The levels that a puzzle may turn out at, gentlest first. */
export function levelsAllowed(
  offers: Edition["offers"],
  { variant, size, level }: PuzzleSpec,
): readonly Level[] {
  return level === "any" ? offers[variant][size] : [level];
}
