import type { Level } from "../../../core/level.ts";
import { CLASSIC_LADDER } from "../../../logic/classic-ladder.ts";
import { Position } from "../../../logic/position.ts";
import { ladderUpTo } from "../../../logic/rung.ts";
import { solve } from "../../../logic/solve.ts";
import { type Berth, berthsOf, type Fleet } from "../../../variants/battleship/fleet.ts";
import { searchFleets } from "../../../variants/battleship/search.ts";
import { solveFleet } from "../../../variants/battleship/solve-fleet.ts";
import type { Draft } from "../setter.ts";

const LENGTHS = [4, 3, 3, 2, 2, 2, 1, 1, 1, 1];

/** How many of the ships are listed with their digits. */
const LISTED: Partial<Record<Level, number>> = { easy: 7, medium: 6, hard: 5 };
const FEWEST_LISTED = 4;

/** Fleets tried on one sudoku. */
const MOST_FLEETS = 200;

/** A fleet whose hardest move is in the same band as the sudoku's, so that neither half is a formality. */
export function hideFleet(draft: Draft<Fleet>): Fleet | undefined {
  const { board, givens, solution } = draft;
  const { level } = solve(new Position(board, givens), ladderUpTo(CLASSIC_LADDER, draft.level)).hardest;
  for (let tried = 0; tried < MOST_FLEETS; tried++) {
    const berths = layShips(draft);
    if (!berths) continue;
    const fleet = fleetOn(berths, LISTED[level] ?? FEWEST_LISTED, draft);
    const { steps, finished } = solveFleet(fleet, solution, board, level);
    if (finished && steps.some((step) => step.level === level) && needsDigits(fleet, draft)) return fleet;
  }
  return undefined;
}

/** Whether the counts alone leave more than one fleet. */
export function needsDigits({ ships, counts }: Fleet, { solution, board }: Draft<Fleet>): boolean {
  const blank = { ships: ships.map(({ length }) => ({ length })), counts };
  return searchFleets(blank, solution, board)?.length === 2;
}

/** Ships at random, longest first. Once in a long while they leave no room for the last. */
function layShips({ board, random }: Draft<Fleet>): Berth[] | undefined {
  const crowded = new Uint8Array(board.area);
  const laid: Berth[] = [];
  for (const length of LENGTHS) {
    const free = berthsOf(length, board).filter(({ cells }) => !cells.some((cell) => crowded[cell]));
    if (free.length === 0) return undefined;
    const berth = random.pick(free);
    for (const cell of [...berth.cells, ...berth.halo]) crowded[cell] = 1;
    laid.push(berth);
  }
  return laid;
}

function fleetOn(berths: readonly Berth[], listed: number, { size, solution, random }: Draft<Fleet>): Fleet {
  const counts = new Array<number>(2 * size).fill(0);
  for (const { shares } of berths) for (const { line, cells } of shares) counts[line] += cells.length;
  const shown = random.shuffled(berths).slice(0, listed);
  const ships = berths.map((berth) => ({
    length: berth.cells.length,
    ...(shown.includes(berth) && { digits: berth.cells.map((cell) => solution[cell]) }),
  }));
  return {
    ships: ships.sort((a, b) => b.length - a.length || Number(!a.digits) - Number(!b.digits)),
    counts,
  };
}
