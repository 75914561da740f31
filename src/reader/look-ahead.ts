// Where no single is in sight, the reader tries the rungs in the margin until some digit falls.

import { type House, perBoard } from "../core/board.ts";
import type { Cell } from "../core/cell.ts";
import { lowestDigit, oneIfSingle } from "../core/digits.ts";
import { joined } from "../core/lists.ts";
import { SINGLES } from "../logic/classic-ladder.ts";
import type { Repeatable } from "../logic/clues/each-clue.ts";
import { Position } from "../logic/position.ts";
import { compareDifficulty, everyMove, type Ladder, type Rung } from "../logic/rung.ts";
import type { Candidate, Difficulty } from "../logic/step.ts";
import type { Puzzle } from "../variants/puzzle.ts";
import { gradingLadder } from "../variants/verdicts.ts";
import { COSTS } from "./costs.ts";

/** Every move that one rung saw in one position. Taking them together makes the order of scanning count for nothing. */
export interface Wave {
  readonly rung: Rung;
  readonly moves: readonly Repeatable[];
}

/** A digit that the waves lead to: one that a move places, a last place in a house, or else a last candidate. */
export interface Fall extends Candidate {
  readonly by?: { readonly rung: Rung; readonly move: Repeatable };
  readonly house?: House;
  /** The strikes that came before it, in order. */
  readonly waves: readonly Wave[];
}

/** By eye, a strike can rest on one other. */
const WAVES_BY_EYE = 2;

/** The squares that may not be written in yet. */
export function closedSquares({ clueSets }: Puzzle, { digits }: Position): readonly Cell[] {
  return joined(clueSets.map(({ variant, clues }) => variant.art?.closed?.(clues, digits) ?? []));
}

/** Whether a puzzle has rungs of its own, which a reader turns to as readily as to singles. */
export function hasClues({ clueSets }: Puzzle): boolean {
  return clueSets.some(({ variant }) => variant.rungs ?? variant.regrade);
}

/** Nothing is kept in it from one look to the next, so all can share it. */
const marginOn = perBoard((board) => new Position(board, new Uint8Array(board.area)));

export class LookAhead {
  private readonly puzzle: Puzzle;
  private readonly rungs: Ladder;
  private readonly byEye: Ladder;
  private readonly margin: Position;

  /** It uses no rung above `hardest`, the hardest that the puzzle needs. */
  constructor(puzzle: Puzzle, hardest: Difficulty) {
    this.puzzle = puzzle;
    this.rungs = gradingLadder(puzzle, hardest.level).filter(
      (rung) => compareDifficulty(rung, hardest) <= 0 && !SINGLES.includes(rung.technique),
    );
    this.byEye = this.rungs.filter(({ cost }) => cost <= COSTS.inTheHead);
    this.margin = marginOn(puzzle.board);
  }

  /**
   * The first digits to fall, other than the position's own singles. With `glance`, only as far as the eye goes.
   * The position is left as it is.
   */
  from(position: Position, glance: boolean): Fall[] {
    const { margin } = this;
    const rungs = glance ? this.byEye : this.rungs;
    if (rungs.length === 0) return [];
    margin.copy(position);
    const passedOver = new Set(closedSquares(this.puzzle, position));
    for (const { cell } of this.singlesAfter([])) passedOver.add(cell);
    // What a light rung places outright is no further off than the first strikes of a lighter one.
    const first = new Map(this.byEye.map((rung) => [rung, everyMove(rung, margin)]));
    const falls: Fall[] = [];
    for (const [rung, moves] of first) falls.push(...placedBy({ rung, moves }, []));
    let waves: readonly Wave[] = [];
    while (!glance || waves.length < WAVES_BY_EYE) {
      const before = waves;
      for (const rung of rungs) {
        if (falls.length > 0 && !first.has(rung)) break;
        const seen = waves.length === 0 ? first.get(rung) : undefined;
        const all = seen ?? everyMove(rung, margin);
        if (!seen) falls.push(...placedBy({ rung, moves: all }, waves));
        const moves = all.filter(({ strike }) => strike.length > 0);
        if (moves.length === 0) continue;
        for (const { strike } of moves) for (const { cell, digits } of strike) margin.strike(cell, digits);
        waves = [...waves, { rung, moves }];
        break;
      }
      if (waves === before) break;
      falls.push(...this.singlesAfter(waves).filter(({ cell }) => !passedOver.has(cell)));
      if (falls.length > 0) break;
    }
    return falls;
  }

  private singlesAfter(waves: readonly Wave[]): Fall[] {
    const { board, candidates } = this.margin;
    const falls: Fall[] = [];
    for (const cell of board.cells) {
      if (oneIfSingle(candidates[cell])) falls.push({ cell, digit: lowestDigit(candidates[cell]), waves });
    }
    for (const house of board.houses) {
      const { cells } = house;
      let once = 0;
      let twice = 0;
      for (let i = 0; i < cells.length; i++) {
        twice |= once & candidates[cells[i]];
        once |= candidates[cells[i]];
      }
      if (once === twice) continue;
      for (const cell of cells) {
        const lone = candidates[cell] & ~twice;
        if (lone) falls.push({ cell, digit: lowestDigit(lone), house, waves });
      }
    }
    return falls;
  }
}

function placedBy({ rung, moves }: Wave, waves: readonly Wave[]): Fall[] {
  const falls: Fall[] = [];
  for (const move of moves) {
    for (const { cell, digit } of move.place) falls.push({ cell, digit, by: { rung, move }, waves });
  }
  return falls;
}
