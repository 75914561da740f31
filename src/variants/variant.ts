import type { Board, BoardPlan, Grid } from "../core/board.ts";
import type { Cell } from "../core/cell.ts";
import type { Constraint } from "../core/constraint.ts";
import type { JsonObject } from "../core/json.ts";
import type { Level } from "../core/level.ts";
import type { Random } from "../core/random.ts";
import type { Drawing } from "../draw/drawing.ts";
import type { Box, Frame, Insets, Mark } from "../draw/frame.ts";
import type { Position } from "../logic/position.ts";
import type { Ladder, Rung } from "../logic/rung.ts";
import type { Step } from "../logic/step.ts";
import type { Searcher } from "../search/query.ts";
import type { ClueReader } from "./clue-reader.ts";

/** A kind of puzzle, or one rule that can be joined to others. `Clues` is what differs between its puzzles. */
export interface Variant<Clues = unknown> {
  readonly name: string;
  readonly aliases?: readonly string[];
  /** The levels that can be generated, by size. */
  readonly offers: Readonly<Record<number, readonly Level[]>>;
  /** 9, unless stated. */
  readonly defaultSize?: number;
  /** Any `layout` can be generated together with any `overlay`. */
  readonly joins?: "layout" | "overlay";
  /** Its rules compare or add digits, so letters or shapes cannot stand in for them. */
  readonly numeric?: boolean;
  /** It does without boxes, so any size will do. */
  readonly boxless?: boolean;
  /** The only size that its rules describe. */
  readonly onlySize?: number;
  /** The side of its canvas, when that is larger than one grid. */
  readonly side?: number;

  /** Which wording of its rules applies, for a variant whose clues can change them. */
  ruleForm?(clues: Clues, board: Board): string | undefined;

  readonly record?: ClueFormat<Clues>;
  /** Changes the board's houses, and which squares must differ. Only a variant with an `outline` may use its clues. */
  shape?(plan: BoardPlan, clues: Clues): BoardPlan;
  /** A sentence on why these clues can have no solution, where a slip in copying them is plain to see. */
  flaw?(clues: Clues, board: Board): string | undefined;
  /** For a rule that hides things: a sentence on why no reader could reach the one solution, if none could. */
  impasse?(clues: Clues, proved: Proved): string | undefined;
  /** The rule, for the search. */
  constraints?(clues: Clues, board: Board): Constraint[];
  /** The rule again, checked as plainly as possible against a full grid. */
  holds?(clues: Clues, solution: Grid, board: Board): boolean;
  /** The rule once more, as the moves that a person makes with it. */
  rungs?(clues: Clues, board: Board): Rung[];
  /** Reworks the ladder once every variant's rungs are on it. It may raise a rung's level, but never lower it. */
  regrade?(ladder: Ladder, clues: Clues, board: Board): Ladder;
  readonly secondPuzzle?: SecondPuzzle<Clues>;
  readonly setter?: Setter<Clues>;
  readonly art?: Art<Clues>;
}

/** A puzzle that has one solution. */
export interface Proved {
  readonly board: Board;
  readonly givens: Grid;
  readonly solution: Grid;
  /** Searches under every rule but the variant's own. */
  readonly search: Searcher;
}

/** How clues are kept under a record's `clues`. */
export interface ClueFormat<Clues> {
  readonly keys: readonly string[];
  /** Throws an `InputError` naming the clue, if one makes no sense. */
  read(clues: ClueReader): Clues;
  write(clues: Clues, name: (cell: Cell) => string): JsonObject;
  /** The squares of each clue, by which a turned or mirrored copy of the puzzle is recognised. */
  footprint(clues: Clues): readonly (readonly Cell[])[];
}

/** Groups of squares that answer a second puzzle. */
export type SecondAnswer = readonly (readonly Cell[])[];

/** A second puzzle, played on the solved grid. */
export interface SecondPuzzle<Clues> {
  /** The record's key for the answer. */
  readonly key: string;
  /** Up to two answers, by exhaustive search; undefined if that ran out of budget. */
  search(clues: Clues, solution: Grid, board: Board): SecondAnswer[] | undefined;
  /** A person's moves, using no rung above the ceiling. */
  solve(clues: Clues, solution: Grid, board: Board, ceiling: Level): { steps: Step[]; finished: boolean };
}

/** What is being set. */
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

/** What is known when the key is drawn. */
export interface Answer {
  readonly solution: Grid;
  readonly secondAnswer?: SecondAnswer;
}

/** Where a variant draws outside the grid. */
export interface Surround {
  readonly forKey: boolean;
  readonly wide: boolean;
  /** In squares. */
  readonly taken: Insets;
}

/** What a variant adds to the picture of a grid. `answer` is given for the key, and not for the puzzle. */
export interface Art<Clues> {
  draw(clues: Clues, drawing: Drawing, answer?: Answer): Mark[];
  /** Room that it needs round the grid, in squares. In a `wide` picture, height is scarcer than width. */
  margins?(clues: Clues, forKey: boolean, wide: boolean): Insets;
  /** What it draws in that room, beyond the margins that other variants have taken. */
  surround?(clues: Clues, drawing: Drawing, setting: Surround): Mark[];
  /** A small picture to go with its printed rules. */
  example?(drawing: Drawing): Frame;
  /** The areas to rule heavily, instead of the boxes or regions. */
  areas?(clues: Clues): readonly (readonly Cell[])[];
  /** The part of a square that is left for its digit, where clues crowd it. Digits shrink to fit. */
  room?(clues: Clues, drawing: Drawing, cell: Cell, forKey: boolean): Box;
  /** Lines that give way: drawn last, and broken round the ink of every digit, label and gap. */
  trace?(clues: Clues, drawing: Drawing, taken: readonly Box[]): Mark[];
  /** For art that changes as the solve goes on: takes the place of `draw` in a diagram. */
  underway?(clues: Clues, drawing: Drawing, digits: Grid): Mark[];
  /** The squares that the reader may not write in yet. */
  closed?(clues: Clues, digits: Grid): readonly Cell[];
  /** Grids to a page by default, at most. */
  readonly perPage?: number;
}
