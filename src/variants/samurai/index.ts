import { overlapping } from "../common/overlapping/family.ts";
import { CORNERS } from "./grids.ts";
import words from "./words.json" with { type: "json" };

/** Five grids, the centre one sharing a box with each of the others. */
export const samurai = overlapping({
  name: "samurai",
  aliases: ["gattai-5", "gattai"],
  words,
  corners: CORNERS,
  givens: { easy: 148, medium: 121 },
});
