import type { Board, Grid } from "../../core/board.ts";
import { type Level, rankOf } from "../../core/level.ts";
import type { RungHeading } from "../../logic/rung.ts";
import type { Form, Step } from "../../logic/step.ts";
import type { Fleet } from "./fleet.ts";
import { FleetGrid, SHIP, WATER } from "./fleet-grid.ts";
import * as rungs from "./rungs.ts";

interface FleetRung extends RungHeading {
  readonly find: rungs.FleetTechnique<Form>;
}

function fleetRung<const F extends Form>(
  technique: string,
  level: Level,
  cost: number,
  find: rungs.FleetTechnique<NoInfer<F>>,
  forms: readonly F[],
): FleetRung {
  return { technique, level, cost, find, forms };
}

/** Cheapest first. Costs are on the scale of the classic ladder. */
export const FLEET_LADDER: readonly FleetRung[] = [
  fleetRung("fleet-line-count", "easy", 1, rungs.lineCount, ["full", "tight"]),
  fleetRung("fleet-no-touching", "easy", 1, rungs.noTouching, [undefined]),
  fleetRung("fleet-digits", "easy", 2, rungs.shipDigits, [undefined]),
  fleetRung("fleet-last-berth", "medium", 5, rungs.lastBerth, rungs.SHIP_FORMS),
  fleetRung("fleet-part-ship", "medium", 6, rungs.partShip, [undefined]),
  fleetRung("fleet-overlap", "hard", 13, rungs.overlap, rungs.SHIP_FORMS),
  fleetRung("fleet-out-of-reach", "hard", 16, rungs.outOfReach, [undefined]),
  fleetRung("fleet-line-squeeze", "hard", 20, rungs.lineSqueeze, [undefined]),
  fleetRung("fleet-crowding", "expert", 52, rungs.crowding, rungs.SHIP_FORMS),
  fleetRung("fleet-right-of-way", "expert", 58, rungs.rightOfWay, rungs.SHIP_FORMS),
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
