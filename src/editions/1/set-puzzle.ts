import { BOXES, type Board, classicBoard, type Grid } from "../../core/board.ts";
import { type Level, rankOf } from "../../core/level.ts";
import type { Random } from "../../core/random.ts";
import { type Orbit, orbitsOf, type Symmetry } from "../../core/symmetry.ts";
import { scratchPosition } from "../../logic/position.ts";
import type { Ladder } from "../../logic/rung.ts";
import { solve } from "../../logic/solve.ts";
import { searcherFor } from "../../search/searcher.ts";
import { boardOf, type ClueSet, ladderOf, type Puzzle } from "../../variants/puzzle.ts";
import type { Variant } from "../../variants/variant.ts";
import { countGivens, type Digging, digByLadder, digBySearch } from "./dig.ts";
import { fill } from "./fill.ts";
import type { Attempt, Draft, GivensPolicy, Trial } from "./setter.ts";
import { setterOf } from "./setters.ts";

/** What to set. */
export interface Goal {
  readonly variants: readonly Variant[];
  readonly size: number;
  /** The levels that will do, gentlest first. */
  readonly levels: readonly Level[];
  readonly symmetry: Symmetry;
  readonly givens: GivensPolicy;
}

/** One attempt at a puzzle, from a fresh grid. It may come out too easy: that is for the gate to say. */
export function setPuzzle(goal: Goal, random: Random): Puzzle | undefined {
  const attempt = { size: goal.size, level: goal.levels[goal.levels.length - 1], random };
  const clueSets = goal.variants.map((variant) => ({
    variant,
    clues: setterOf(variant).chooseBoard?.(attempt),
  }));
  if (clueSets.some(({ variant, clues }) => setterOf(variant).chooseBoard && clues === undefined))
    return undefined;
  const board = boardOf(goal.size, clueSets);
  const solution = fill(board, random);
  if (!solution) return undefined;

  const builder = new PuzzleBuilder(goal, attempt, clueSets, board, solution);
  const sound =
    builder.revise("compose") &&
    builder.digGivens() &&
    builder.revise("refine") &&
    builder.needsEveryVariant();
  return sound ? builder.puzzle : undefined;
}

/** Holds a puzzle while the variants' setters and the digger take turns at it. */
class PuzzleBuilder {
  private readonly goal: Goal;
  private readonly attempt: Attempt;
  private readonly board: Board;
  private readonly solution: Grid;
  private readonly givens: Grid;
  private readonly orbits: readonly Orbit[];
  private clueSets: readonly ClueSet[];

  constructor(goal: Goal, attempt: Attempt, clueSets: readonly ClueSet[], board: Board, solution: Grid) {
    this.goal = goal;
    this.attempt = attempt;
    this.clueSets = clueSets;
    this.board = board;
    this.solution = solution;
    this.givens = goal.givens.most === 0 ? new Uint8Array(board.area) : solution.slice();
    this.orbits = orbitsOf(board, goal.givens.asymmetric ? "none" : goal.symmetry);
  }

  get puzzle(): Puzzle {
    return { clueSets: this.clueSets, board: this.board, givens: this.givens };
  }

  /** Gives each variant that has this stage its turn. False if one drops the attempt. */
  revise(stage: "compose" | "refine"): boolean {
    for (let index = 0; index < this.clueSets.length; index++) {
      const { variant, clues } = this.clueSets[index];
      const setter = setterOf(variant);
      if (!setter[stage]) continue;
      const draft = this.draftFor(index);
      const revised = stage === "compose" ? setter.compose?.(draft) : setter.refine?.(clues, draft);
      if (revised === undefined) return false;
      this.clueSets = this.clueSets.with(index, { variant, clues: revised });
    }
    return true;
  }

  digGivens(): boolean {
    const { board, givens, solution, clueSets } = this;
    const { target, most = board.area } = this.goal.givens;
    if (most === 0) return true;
    const blanks = clueSets.flatMap(({ variant, clues }) => setterOf(variant).blanks?.(clues) ?? []);
    if (blanks.length > 0) {
      const emptied = this.orbits.filter((orbit) => orbit.some((cell) => blanks.includes(cell)));
      for (const cell of emptied.flat()) givens[cell] = 0;
      if (this.stall(clueSets).open > 0) return false;
    }
    const orbits = this.diggingOrder();
    const digging: Digging = {
      board,
      solution,
      givens,
      orbits,
      target,
      ladder: this.ladder(clueSets),
    };
    if (!this.searchIsCheaper()) digByLadder(digging);
    else if (!digBySearch(digging, this.goal.levels)) return false;
    return countGivens(givens) <= most;
  }

  needsEveryVariant(): boolean {
    return this.clueSets.every(({ variant, clues }, index) => {
      const verdict = setterOf(variant).matters?.(clues, this.draftFor(index));
      return verdict ?? (!this.classicRulesSolve() && this.stallsWithout(index));
    });
  }

  /** Random, but with the squares under clues first: a clue whose squares are all given does no work. */
  private diggingOrder(): Orbit[] {
    const orbits = this.attempt.random.shuffled(this.orbits.filter((orbit) => this.givens[orbit[0]]));
    const clued = new Set(
      this.clueSets.flatMap(({ variant, clues }) => variant.record?.footprint(clues).flat() ?? []),
    );
    if (clued.size === 0) return orbits;
    const cluedSquares = (orbit: Orbit): number => Number(orbit.some((cell) => clued.has(cell)));
    return orbits.sort((a, b) => cluedSquares(b) - cluedSquares(a));
  }

  /** A search only pays on small boards without clues, and where the ladder has costly rungs to fail on. */
  private searchIsCheaper(): boolean {
    const plain = this.board.side <= 9 && !this.clueSets.some(({ variant }) => variant.constraints);
    return plain && rankOf(this.attempt.level) >= rankOf(this.board === classicBoard(9) ? "medium" : "evil");
  }

  private classicRulesSolve(): boolean {
    const { size } = this.board;
    if (!BOXES[size]) return false;
    const search = searcherFor(classicBoard(size));
    return search({ givens: this.givens, limit: 2, budget: Number.POSITIVE_INFINITY }).found === 1;
  }

  /** In a combination, each variant must add something to the other. Without its own regions, there is no puzzle. */
  private stallsWithout(index: number): boolean {
    if (this.clueSets.length === 1 || this.clueSets[index].variant.shapedByClues) return true;
    const others = this.clueSets.toSpliced(index, 1);
    return this.stall(others, boardOf(this.board.size, others)).open > 0;
  }

  private draftFor(index: number): Draft<unknown> {
    const { board, solution, givens, orbits } = this;
    const { variant } = this.clueSets[index];
    const tryWith = (clues: unknown): Trial => this.stall(this.clueSets.with(index, { variant, clues }));
    const { size, level, random } = this.attempt;
    return { size, level, random, board, solution, givens, orbits, tryWith };
  }

  private ladder(clueSets: readonly ClueSet[], board = this.board): Ladder {
    return ladderOf({ clueSets, board, givens: this.givens }, this.attempt.level);
  }

  /** Where the ladder stops, under these clues. */
  private stall(clueSets: readonly ClueSet[], board = this.board): Trial {
    const position = scratchPosition(board, this.givens);
    const { hardest } = solve(position, this.ladder(clueSets, board));
    const { open, digits, candidates } = position;
    return { open, digits, candidates, tooEasy: rankOf(hardest.level) < rankOf(this.goal.levels[0]) };
  }
}
