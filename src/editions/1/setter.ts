import type { Board, Grid } from "../../core/board.ts";
import type { Cell } from "../../core/cell.ts";
import type { Level } from "../../core/level.ts";
import type { Random } from "../../core/random.ts";
import type { Position } from "../../logic/position.ts";

/** One try at a puzzle. */
export interface Attempt {
  readonly size: number;
  /** The hardest level that may be needed. */
  readonly level: Level;
  readonly random: Random;
}

/** A puzzle while it is being set. */
export interface Draft<Clues> extends Attempt {
  readonly board: Board;
  readonly solution: Grid;
  /** The givens so far. */
  readonly givens: Grid;
  /** The squares, grouped so that taking whole groups keeps the symmetry asked for. */
  readonly orbits: readonly (readonly Cell[])[];
  /** How far the level's ladder gets with these clues in place of the variant's own. Valid until the next call. */
  tryWith(clues: Clues): Trial;
}

/** Where a ladder stopped. */
export interface Trial extends Pick<Position, "open" | "digits" | "candidates"> {
  /** It never climbed as high as was asked for. */
  readonly tooEasy: boolean;
}

/** How many givens to leave. */
export interface GivensPolicy {
  /** Digging stops here; 0 digs as far as the level allows. */
  readonly target: number;
  /** A draft left with more is dropped. With 0, there are no givens from the start. */
  readonly most?: number;
  /** So few are left that symmetry would only cost more of them. */
  readonly asymmetric?: boolean;
}

/** The stages of setting, in order. A stage that returns undefined drops the attempt. */
export interface Setter<Clues> {
  /** Clues that shape the board, chosen before there is a solution. */
  chooseBoard?(attempt: Attempt): Clues | undefined;
  /** Clues read off the solution. */
  compose?(draft: Draft<Clues>): Clues | undefined;
  /** Squares that must not hold a given. The rest of their orbits are emptied with them. */
  blanks?(clues: Clues): readonly Cell[];
  /** Where silent, the classic counts apply. */
  givens?(size: number, level: Level): GivensPolicy | undefined;
  /** After digging: takes away what the solve can do without. */
  refine?(clues: Clues, draft: Draft<Clues>): Clues | undefined;
  /** Whether the puzzle needs this variant. Where silent: the givens must not solve it by classic rules. */
  matters?(clues: Clues, draft: Draft<Clues>): boolean;
}
