import { levelsBetween } from "../core/level.ts";
import type { Variant } from "./variant.ts";

/** Rows, columns and boxes, and nothing more: what every other variant starts from. */
export const classic: Variant<undefined> = {
  name: "classic",
  aliases: ["sudoku", "standard", "normal"],
  offers: {
    4: ["easy"],
    6: levelsBetween("easy", "hard"),
    8: levelsBetween("easy", "extreme"),
    9: levelsBetween("easy", "extreme"),
    12: levelsBetween("easy", "expert"),
    16: levelsBetween("easy", "expert"),
  },
  setter: { matters: () => true },
};
