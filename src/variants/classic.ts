import type { Variant } from "./variant.ts";

/** Rows, columns and boxes, and nothing more: what every other variant starts from. */
export const classic: Variant<undefined> = {
  name: "classic",
  aliases: ["sudoku", "standard", "normal"],
};
