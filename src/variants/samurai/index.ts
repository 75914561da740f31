import { classicBoard, type Grid } from "../../core/board.ts";
import type { Cell } from "../../core/cell.ts";
import { levelsBetween } from "../../core/level.ts";
import { outline } from "../../draw/outline.ts";
import { polygons } from "../../draw/shapes.ts";
import { searcherFor } from "../../search/searcher.ts";
import { givensTable } from "../common/givens.ts";
import type { Variant } from "../variant.ts";
import { GRIDS, SIDE, SIZE, samuraiPlan, sharedSquares } from "./grids.ts";

function standsAlone(grid: readonly Cell[], givens: Grid): boolean {
  const own = Uint8Array.from(grid, (cell) => givens[cell]);
  const search = searcherFor(classicBoard(SIZE));
  return search({ givens: own, limit: 2, budget: Number.POSITIVE_INFINITY }).found === 1;
}

/** Five grids, the centre one sharing a box with each of the others. It is dug and graded as one board. */
export const samurai: Variant<undefined> = {
  name: "samurai",
  aliases: ["gattai-5", "gattai"],
  offers: { [SIZE]: levelsBetween("easy", "expert") },
  onlySize: SIZE,
  side: SIDE,
  shape: samuraiPlan,
  setter: {
    givens: givensTable({ [SIZE]: { easy: 141, medium: 121 } }),
    matters: (_, { givens }) => !GRIDS.some((grid) => standsAlone(grid, givens)),
  },
  art: {
    draw: (_, { square, pens }) => [
      polygons(outline(sharedSquares(), SIDE, square), { layer: "tint", role: "backdrop", fill: pens.tint }),
    ],
    perPage: 1,
  },
};
