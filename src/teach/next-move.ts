// Help for a reader who is part of the way through.
import type { Grid } from "../core/board.ts";
import type { Cell } from "../core/cell.ts";
import type { Candidate, Step } from "../logic/step.ts";
import type { Puzzle } from "../variants/puzzle.ts";
import {
  housesOf,
  linksOf,
  type Moment,
  patternOf,
  type Solve,
  solveOf,
  targetsOf,
  writes,
} from "./moment.ts";
import type { Notation } from "./notation.ts";

export interface Mistake extends Candidate {
  readonly text: string;
}

/** Every wrong digit, with the right one that it clashes with if there is one. None gives its answer away. */
export function mistakesIn(grid: Grid, { board }: Puzzle, solution: Grid, notation: Notation): Mistake[] {
  const wrong = board.cells.filter((cell) => grid[cell] && grid[cell] !== solution[cell]);
  return wrong.map((cell) => {
    const digit = grid[cell];
    const rival = board.peers[cell].find((peer) => grid[peer] === digit && solution[peer] === digit);
    const values = { square: notation.square(cell), digit: notation.digit(digit) };
    const text =
      rival === undefined
        ? notation.wording.say("explain.mistake.wrong", values)
        : notation.wording.say("explain.mistake.clash", { ...values, rival: notation.square(rival) });
    return { cell, digit, text };
  });
}

/** The next thing to write in, after the strikes that it rests on. `finished` is false if there is no such move. */
export function nextMove(puzzle: Puzzle, grid: Grid): Solve {
  const solve = solveOf(puzzle, grid);
  const end = solve.moments.findIndex(({ step }) => writes(step));
  if (end < 0) return solve;
  const needed: Moment[] = [];
  const read = new Set<Cell>();
  for (const moment of solve.moments.slice(0, end + 1).reverse()) {
    if (needed.length > 0 && !targetsOf(moment.step).some((cell) => read.has(cell))) continue;
    needed.unshift(moment);
    for (const cell of squaresRead(moment.step, puzzle)) read.add(cell);
  }
  return { moments: needed, finished: true };
}

/** The squares whose candidates a step may depend on. */
function squaresRead(step: Step, { board }: Puzzle): readonly Cell[] {
  const inHouses = [...housesOf(step).flat(), ...linksOf(step)].flatMap(({ cells }) => cells);
  // Fillings weighed against a house depend on the other clues that cross it, wherever those reach.
  if (inHouses.length > 0 && Object.values(step.saw).some((fact) => "fillings" in fact)) return board.cells;
  return [...inHouses, ...patternOf(step), ...targetsOf(step)];
}
