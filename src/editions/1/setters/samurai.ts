import type { Grid } from "../../../core/board.ts";
import { classicBoard } from "../../../core/board.ts";
import type { Cell } from "../../../core/cell.ts";
import { searcherFor } from "../../../search/searcher.ts";
import { SIZE } from "../../../variants/common/overlapping/grids.ts";
import { GRIDS } from "../../../variants/samurai/grids.ts";

/** Whether no grid is solved by its own givens. */
export function needsEveryGrid(givens: Grid): boolean {
  return !GRIDS.some((grid) => standsAlone(grid, givens));
}

function standsAlone(grid: readonly Cell[], givens: Grid): boolean {
  const own = Uint8Array.from(grid, (cell) => givens[cell]);
  const search = searcherFor(classicBoard(SIZE));
  return search({ givens: own, limit: 2, budget: Number.POSITIVE_INFINITY }).found === 1;
}
