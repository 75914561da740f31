import type { Offset } from "../../core/cell.ts";
import { movesApart } from "../common/moves-apart.ts";
import { givensBy, upTo } from "../setter.ts";
import type { Variant } from "../variant.ts";
import words from "./words.json" with { type: "json" };

const KNIGHT_MOVES = [1, -1].flatMap((down) =>
  [1, -1].flatMap((right): Offset[] => [
    [down, 2 * right],
    [2 * down, right],
  ]),
);

/** Squares a knight's move apart differ. */
export const antiKnight: Variant<undefined> = {
  ...movesApart(KNIGHT_MOVES, "knight-fork"),
  name: "anti-knight",
  aliases: ["knight", "knights"],
  words,
  setter: {
    offers: { 9: upTo("extreme") },
    joins: "board",
    givens: givensBy({ 9: { easy: 28, medium: 22 } }),
  },
};
