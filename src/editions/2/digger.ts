import type { Board, Grid } from "../../core/board.ts";
import type { Cell } from "../../core/cell.ts";
import type { Orbit } from "../../core/symmetry.ts";
import { scratchPosition } from "../../logic/position.ts";
import { reaches } from "../../logic/solve.ts";
import type { Puzzle } from "../../variants/puzzle.ts";
import type { Trial } from "../../variants/setter.ts";
import { countGivens } from "../1/dig.ts";
import { staysUnique } from "../1/uniqueness.ts";
import type { Aim, AimedLadder } from "./aim.ts";
import { ladderFor, trialOf } from "./aim.ts";

/** After trying this many givens, a fresh grid is the better bet. */
const MOST_RESTORATIONS = 16;

/** Takes givens out of a grid and puts them back, an orbit at a time and in place. */
export class Digger {
  private readonly board: Board;
  private readonly givens: Grid;
  private readonly solution: Grid;
  private readonly ladder: AimedLadder;

  constructor(puzzle: Puzzle, solution: Grid, aim: Aim) {
    this.board = puzzle.board;
    this.givens = puzzle.givens;
    this.solution = solution;
    this.ladder = ladderFor(puzzle, aim);
  }

  /** Takes out every given that the ladder can win back, which is often within a move or two, down to the target. */
  digByLadder(orbits: readonly Orbit[], target: number): void {
    this.dig(orbits, target, (emptied) => this.winsBack(emptied));
  }

  /**
   * The same standard, where a search is far cheaper than the ladder: take out all that leaves one solution, and
   * if that went too far put givens back that leave the puzzle hard enough. False if it has missed its aim.
   */
  digBySearch(orbits: readonly Orbit[], target: number): boolean {
    const { board, givens, solution } = this;
    const unique = (emptied: Orbit): boolean => staysUnique(board, solution, givens, emptied);
    const dug = this.dig(orbits, target, unique);
    const { open, digits, tooEasy } = this.trial();
    if (open === 0) return !tooEasy;
    const helpful = dug.filter((orbit) => orbit.some((cell) => digits[cell] === 0)).slice(-MOST_RESTORATIONS);
    for (const orbit of helpful.reverse()) {
      this.restore(orbit);
      const trial = this.trial();
      if (trial.open > 0 || trial.tooEasy) this.empty(orbit);
      else {
        const others = orbits.filter((other) => other !== orbit && givens[other[0]]);
        this.dig(others, target, (emptied) => unique(emptied) && this.winsBack(emptied));
        return true;
      }
    }
    return false;
  }

  /** Puts givens back, up to the target, wherever the puzzle stays hard enough and still passes the test. */
  restoreUpTo(orbits: readonly Orbit[], target: number, passes: () => boolean): void {
    let wanted = target - countGivens(this.givens);
    for (const orbit of orbits) {
      if (orbit.length > wanted) continue;
      this.restore(orbit);
      if (passes() && !this.trial().tooEasy) wanted -= orbit.length;
      else this.empty(orbit);
    }
  }

  trial(): Trial {
    return trialOf({ board: this.board, givens: this.givens }, this.ladder);
  }

  empty(cells: readonly Cell[]): void {
    for (const cell of cells) this.givens[cell] = 0;
  }

  private restore(cells: readonly Cell[]): void {
    for (const cell of cells) this.givens[cell] = this.solution[cell];
  }

  private winsBack(emptied: Orbit): boolean {
    return reaches(scratchPosition(this.board, this.givens), this.ladder.rungs, emptied);
  }

  /** Empties each orbit that passes the test, and returns those. */
  private dig(orbits: readonly Orbit[], target: number, passes: (emptied: Orbit) => boolean): Orbit[] {
    let spare = countGivens(this.givens) - target;
    return orbits.filter((orbit) => {
      if (orbit.length > spare) return false;
      this.empty(orbit);
      const sound = passes(orbit);
      if (sound) spare -= orbit.length;
      else this.restore(orbit);
      return sound;
    });
  }
}
