import type { Board, Grid } from "../../core/board.ts";
import { BOXES, classicBoard } from "../../core/board.ts";
import type { Cell } from "../../core/cell.ts";
import type { Orbit } from "../../core/symmetry.ts";
import { searcherFor } from "../../search/searcher.ts";
import type { ClueSet, Puzzle } from "../../variants/puzzle.ts";
import { boardOf } from "../../variants/puzzle.ts";
import type { Attempt, Draft } from "../../variants/setter.ts";
import type { Aim } from "./aim.ts";
import { ladderFor, trialOf } from "./aim.ts";
import { currentSetter } from "./kept-setters.ts";
import { isWellPaced } from "./pace.ts";

/** A puzzle while the variants' setters and the digger take turns at it. */
export class PuzzleDraft {
  readonly board: Board;
  readonly givens: Grid;
  readonly orbits: readonly Orbit[];
  readonly attempt: Attempt;
  readonly aim: Aim;
  solution: Grid;
  clueSets: readonly ClueSet[];

  constructor(puzzle: Puzzle, solution: Grid, orbits: readonly Orbit[], attempt: Attempt, aim: Aim) {
    this.board = puzzle.board;
    this.givens = puzzle.givens;
    this.clueSets = puzzle.clueSets;
    this.solution = solution;
    this.orbits = orbits;
    this.attempt = attempt;
    this.aim = aim;
  }

  get puzzle(): Puzzle {
    return { clueSets: this.clueSets, board: this.board, givens: this.givens };
  }

  /** Gives each variant that has this stage its turn. False if one drops the attempt. */
  revise(stage: "compose" | "refine"): boolean {
    return this.clueSets.every(({ variant, clues }, index) => {
      const setter = currentSetter(variant);
      if (!setter[stage]) return true;
      const draft = this.seenBy(index);
      const revised = stage === "compose" ? setter.compose?.(draft) : setter.refine?.(clues, draft);
      this.clueSets = this.withClues(index, revised).clueSets;
      return revised !== undefined;
    });
  }

  withClues(index: number, clues: unknown): Puzzle {
    return { ...this.puzzle, clueSets: this.clueSets.with(index, { ...this.clueSets[index], clues }) };
  }

  /** The squares that may hold no given. */
  blanks(): Cell[] {
    return this.clueSets.flatMap(({ variant, clues }) => currentSetter(variant).blanks?.(clues) ?? []);
  }

  needsEveryVariant(): boolean {
    return this.clueSets.every(
      ({ variant, clues }, index) =>
        currentSetter(variant).matters?.(clues, this.seenBy(index)) ??
        (!this.plainRulesSolve() && this.stallsWithout(index)),
    );
  }

  /** Whether the clues give so much away that no digging could make it hard enough, or make it need each variant. */
  isTooEasyWhenBlank(): boolean {
    const blank = { ...this.puzzle, givens: new Uint8Array(this.board.area) };
    const { open, tooEasy } = trialOf(blank, ladderFor(blank, this.aim));
    return open === 0 && (tooEasy || !this.like(blank).needsEveryVariant());
  }

  /** What one variant's setter is shown. */
  private seenBy(index: number): Draft<unknown> {
    const { board, solution, givens, orbits, attempt } = this;
    const tryWith: Draft<unknown>["tryWith"] = (clues, { level, givens: others = givens } = {}) => {
      const puzzle = { ...this.withClues(index, clues), givens: others };
      return trialOf(puzzle, ladderFor(puzzle, level ? { level } : this.aim));
    };
    const isWorthSolving = (clues: unknown): boolean => {
      const puzzle = this.withClues(index, clues);
      return this.like(puzzle).needsEveryVariant() && isWellPaced(puzzle, this.aim.level);
    };
    return { ...attempt, board, solution, givens, orbits, tryWith, isWorthSolving };
  }

  private like(puzzle: Puzzle): PuzzleDraft {
    return new PuzzleDraft(puzzle, this.solution, this.orbits, this.attempt, this.aim);
  }

  private plainRulesSolve(): boolean {
    const { size } = this.board;
    if (!BOXES[size]) return false;
    return (
      searcherFor(classicBoard(size))({ givens: this.givens, limit: 2, budget: Number.POSITIVE_INFINITY })
        .found === 1
    );
  }

  /** In a combination, each variant must add something to the other. Without its own regions, there is no puzzle. */
  private stallsWithout(index: number): boolean {
    if (this.clueSets.length === 1 || this.clueSets[index].variant.shapedByClues) return true;
    const clueSets = this.clueSets.toSpliced(index, 1);
    const puzzle = { clueSets, board: boardOf(this.board.size, clueSets), givens: this.givens };
    return trialOf(puzzle, ladderFor(puzzle, { level: this.aim.level })).open > 0;
  }
}
