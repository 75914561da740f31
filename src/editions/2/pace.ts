// A puzzle can have the right label and still be dull: a wall at the start, or one trick in a sea of singles.

import type { Level } from "../../core/level.ts";
import { rankOf } from "../../core/level.ts";
import type { Puzzle } from "../../variants/puzzle.ts";
import { grade } from "../../variants/verdicts.ts";
import { countGivens } from "../1/dig.ts";

/** Smaller boards have too few steps to have a pace. */
const SMALLEST_SIZE = 8;
/** The share of the empty squares that is filled before the solve has left its opening behind. */
const OPENING = 0.08;

export function isWellPaced(puzzle: Puzzle, level: Level): boolean {
  if (puzzle.board.size < SMALLEST_SIZE || rankOf(level) < rankOf("hard")) return true;
  const empty = puzzle.board.cells.length - countGivens(puzzle.givens);
  let [beyondSingles, hardAfterOpening] = [0, false];
  const { finished } = grade(puzzle, level, (step, { open }) => {
    if (rankOf(step.level) >= rankOf("hard")) beyondSingles++;
    hardAfterOpening ||= rankOf(step.level) >= rankOf("hard") && open <= empty * (1 - OPENING);
  });
  return finished && beyondSingles > 1 && hardAfterOpening;
}
