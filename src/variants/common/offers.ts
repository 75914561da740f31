import { levelsBetween } from "../../core/level.ts";
import type { Variant } from "../variant.ts";

/** For variants that only change the board, where chains have all their usual reach. */
export const LAYOUT_OFFERS: Variant["offers"] = {
  6: levelsBetween("easy", "hard"),
  8: levelsBetween("easy", "extreme"),
  9: levelsBetween("easy", "extreme"),
};

/** For variants that draw clues on the grid. */
export const OVERLAY_OFFERS: Variant["offers"] = {
  6: levelsBetween("easy", "hard"),
  9: levelsBetween("easy", "expert"),
};
