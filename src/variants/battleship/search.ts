import type { Board, Grid } from "../../core/board.ts";
import type { Cell } from "../../core/cell.ts";
import type { SecondAnswer } from "../variant.ts";
import { type Berth, type Fleet, shipGroupsOf } from "./fleet.ts";

/** Berths looked at in one search. A standard fleet with no digits at all needs a small share of this. */
const FLEET_BUDGET = 100_000_000;

/** Up to two ways to lay the fleet, by trying every berth for every ship; undefined if the budget ran out. */
export function searchFleets(
  fleet: Fleet,
  solution: Grid,
  board: Board,
  budget = FLEET_BUDGET,
): SecondAnswer[] | undefined {
  const shipGroups = shipGroupsOf(fleet, solution, board);
  /** By line, the ship squares that it still lacks. */
  const lacking = Int8Array.from(fleet.counts);
  /** By cell, how many of the ships laid so far lie on it or beside it. */
  const crowded = new Int8Array(board.area);
  const laid: Berth[] = [];
  /** By their squares, since ships that swap berths are the same answer. */
  const answers = new Map<string, SecondAnswer>();
  let looks = 0;

  const fits = ({ cells, shares }: Berth): boolean =>
    cells.every((cell) => crowded[cell] === 0) &&
    shares.every(({ line, cells }) => cells.length <= lacking[line]);
  const mark = ({ cells, halo, shares }: Berth, by: 1 | -1): void => {
    for (const cell of cells) crowded[cell] += by;
    for (const cell of halo) crowded[cell] += by;
    for (const { line, cells } of shares) lacking[line] -= by * cells.length;
  };

  const layShipGroup = (index: number): void => {
    if (index < shipGroups.length) layShips(index, shipGroups[index].count, shipGroups[index].berths);
    else if (lacking.every((count) => count === 0)) {
      const hulls = laid.map(({ cells }) => cells).sort(longestFirst);
      answers.set(hulls.join(" "), hulls);
    }
  };
  /** Like ships take their berths in order, so that each set of berths is tried once. */
  const layShips = (index: number, count: number, berths: readonly Berth[]): void => {
    const open = berths.filter(fits);
    looks += berths.length;
    for (let i = 0; i + count <= open.length && answers.size < 2 && looks <= budget; i++) {
      mark(open[i], 1);
      laid.push(open[i]);
      if (count > 1) layShips(index, count - 1, open.slice(i + 1));
      else layShipGroup(index + 1);
      laid.pop();
      mark(open[i], -1);
    }
  };

  layShipGroup(0);
  return looks > budget && answers.size < 2 ? undefined : [...answers.values()];
}

function longestFirst(a: readonly Cell[], b: readonly Cell[]): number {
  return b.length - a.length || a[0] - b[0];
}
