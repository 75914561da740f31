import type { Level } from "../core/level.ts";
import type { Range } from "../options/made-to-order.ts";
import type { OptionName } from "../options/options.ts";
import type { Puzzle } from "../variants/puzzle.ts";
import type { LevelsBySize } from "../variants/setter.ts";
import type { PuzzleSpec } from "./spec.ts";

/** A generator: all that decides which puzzle a seed gives. Once released, it never changes. */
export interface Edition {
  readonly number: number;
  /** By variant's name, and then by the joined name of each combination. */
  readonly offers: Readonly<Record<string, LevelsBySize>>;
  /** Any variant that changes the `board` can be joined to any that adds `clues`. */
  readonly joins: Joins;
  /** The options that it knows, of those that enter the seed beyond the kind and level. */
  readonly extras: readonly OptionName[];
  /** How its puzzles are put in order, unless that is asked. Where silent, as the command has always had it. */
  readonly order?: "minutes";
  /** The levels that a puzzle may turn out at, gentlest first. */
  levelsFor(spec: PuzzleSpec): readonly Level[];
  /** The minutes that its puzzle must take, if it turns out at this level. */
  bandOf?(spec: PuzzleSpec, level: Level): Range | undefined;
  measured?(kind: Pick<PuzzleSpec, "variant" | "size">, level: Level): Measurement | undefined;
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

/** What one kind's puzzles of one level come to. */
export interface Measurement {
  /** The least, the median and the most. */
  readonly minutes: readonly number[];
  /** On a board too small for bands, the levels' minutes overlap. */
  readonly unbanded?: boolean;
  /** Those that turn up often enough as the hardest move to be asked for, commonest first. */
  readonly techniques: readonly string[];
  /** Enough of its puzzles need no pencil marks. */
  readonly byEye?: boolean;
  /** Where one technique would crowd out the rest: another to aim for, and in what share of the puzzles. */
  readonly varied?: { readonly technique: string; readonly share: number };
}
