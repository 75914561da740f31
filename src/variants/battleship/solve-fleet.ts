import type { Board, Grid } from "../../core/board.ts";
import { type Level, rankOf } from "../../core/level.ts";
import type { Difficulty, Step } from "../../logic/step.ts";
import type { Fleet } from "./fleet.ts";
import { FleetGrid, SHIP, WATER } from "./fleet-grid.ts";
import * as rungs from "./rungs.ts";

interface FleetRung extends Difficulty {
  readonly find: rungs.FleetTechnique;
}

/** Cheapest first. Costs are on the scale of the classic ladder. */
export const FLEET_LADDER: readonly FleetRung[] = [
  { technique: "fleet-line-count", level: "easy", cost: 1, find: rungs.lineCount },
  { technique: "fleet-no-touching", level: "easy", cost: 1, find: rungs.noTouching },
  { technique: "fleet-digits", level: "easy", cost: 2, find: rungs.shipDigits },
  { technique: "fleet-last-berth", level: "medium", cost: 5, find: rungs.lastBerth },
  { technique: "fleet-part-ship", level: "medium", cost: 6, find: rungs.partShip },
  { technique: "fleet-overlap", level: "hard", cost: 13, find: rungs.overlap },
  { technique: "fleet-out-of-reach", level: "hard", cost: 16, find: rungs.outOfReach },
  { technique: "fleet-line-squeeze", level: "hard", cost: 20, find: rungs.lineSqueeze },
  { technique: "fleet-crowding", level: "expert", cost: 52, find: rungs.crowding },
  { technique: "fleet-right-of-way", level: "expert", cost: 58, find: rungs.rightOfWay },
];

/** Looks for the fleet as a person does, always making the cheapest move there is, until done or stuck. */
export function solveFleet(
  fleet: Fleet,
  solution: Grid,
  board: Board,
  ceiling: Level,
): { steps: Step[]; finished: boolean } {
  const fleetGrid = new FleetGrid(fleet, solution, board);
  const ladder = FLEET_LADDER.filter(({ level }) => rankOf(level) <= rankOf(ceiling));
  const steps: Step[] = [];
  while (!fleetGrid.finished) {
    const step = cheapestMove(fleetGrid, ladder);
    if (!step?.settle) return { steps, finished: false };
    fleetGrid.settle(step.settle.taken, SHIP);
    fleetGrid.settle(step.settle.vacant, WATER);
    steps.push(step);
  }
  return { steps, finished: true };
}

function cheapestMove(fleetGrid: FleetGrid, ladder: readonly FleetRung[]): Step | undefined {
  for (const { technique, level, cost, find } of ladder) {
    const deduction = find(fleetGrid);
    if (deduction) return { technique, level, cost, ...deduction };
  }
  return undefined;
}
