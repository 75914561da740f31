import type { RawRecord } from "../entry.ts";
import { bareGrid } from "../grids/bare-grid.ts";

/** `:technique:candidates:grid:…`. What follows the grid describes one step of the solve. */
const LIBRARY_LINE = /^\s*"?:\d{4}(?:-\w+)*:\w*:([\d.+]+):/;

/** The same grid is also copied alone. */
const GRID_ALONE = /^\s*"?((?=.*\+)(?:\+[1-9]|[\d.]){81})[\s",;]*$/;

/** Reads a line of HoDoKu's library format. A digit after "+" was placed by the solver, and is no given. */
export function hodokuLine(line: string): RawRecord | undefined {
  const grid = (LIBRARY_LINE.exec(line) ?? GRID_ALONE.exec(line))?.[1];
  return grid === undefined ? undefined : bareGrid(grid.replace(/\+\d/g, "."));
}
