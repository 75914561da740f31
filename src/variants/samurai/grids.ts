import { type BoardPlan, gridHouses, type House } from "../../core/board.ts";
import { block, type Cell } from "../../core/cell.ts";

export const SIZE = 9;
export const SIDE = 21;

/** The top row and left column of each grid. */
const CORNERS = [
  [0, 0],
  [0, 12],
  [6, 6],
  [12, 0],
  [12, 12],
] as const;

/** The squares of each of the five grids, in reading order. */
export const GRIDS: readonly (readonly Cell[])[] = CORNERS.map(([top, left]) =>
  block(SIDE, top, left, SIZE, SIZE),
);

/** The 41 boxes are numbered in reading order across the whole board, as the nine of one grid are. */
export function samuraiPlan(): BoardPlan {
  const houses = CORNERS.flatMap(([top, left]) => gridHouses(SIZE, SIDE, top, left));
  const lines = houses.filter(({ kind }) => kind !== "box");
  const byCorner = new Map(houses.filter(({ kind }) => kind === "box").map((box) => [box.cells[0], box]));
  const boxes = [...byCorner.values()]
    .sort((a, b) => a.cells[0] - b.cells[0])
    .map((box, index): House => ({ ...box, number: index + 1 }));
  return { size: SIZE, side: SIDE, houses: [...lines, ...boxes], apart: [] };
}

/** The squares that belong to two grids. */
export function sharedSquares(): Cell[] {
  const centre = GRIDS[2];
  return centre.filter((cell) => GRIDS.some((grid) => grid !== centre && grid.includes(cell)));
}
