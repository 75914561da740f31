import { outline } from "../../draw/outline.ts";
import { polygons } from "../../draw/shapes.ts";
import type { Variant } from "../variant.ts";
import { SIDE, SIZE, samuraiPlan, sharedSquares } from "./grids.ts";
import { samuraiSetter } from "./setter.ts";
import words from "./words.json" with { type: "json" };

/** Five grids, the centre one sharing a box with each of the others. It is dug and graded as one board. */
export const samurai: Variant<undefined> = {
  name: "samurai",
  aliases: ["gattai-5", "gattai"],
  words,
  onlySize: SIZE,
  side: SIDE,
  shape: samuraiPlan,
  setter: samuraiSetter,
  art: {
    draw: (_, { square, pens }) => [
      polygons(outline(sharedSquares(), SIDE, square), { layer: "tint", role: "backdrop", fill: pens.tint }),
    ],
    perPage: 1,
  },
};
