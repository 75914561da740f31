import { neighbours, type Offset, pairsApart } from "../../core/cell.ts";
import { pincer } from "../../logic/clues/pincer.ts";
import { rung } from "../../logic/rung.ts";
import { givensBy, upTo } from "../setter.ts";
import type { Variant } from "../variant.ts";
import words from "./words.json" with { type: "json" };

const KNIGHT_MOVES = [1, -1].flatMap((down) =>
  [1, -1].flatMap((right): Offset[] => [
    [down, 2 * right],
    [2 * down, right],
  ]),
);

const fork = pincer((_, place, target, { side }) => neighbours(place, side, KNIGHT_MOVES).includes(target));

/** Squares a knight's move apart differ. */
export const antiKnight: Variant<undefined> = {
  name: "anti-knight",
  aliases: ["knight", "knights"],
  words,
  shape: (plan) => {
    const cells = [...new Set(plan.houses.flatMap((house) => house.cells))];
    return { ...plan, apart: [...plan.apart, ...pairsApart(cells, plan.side, KNIGHT_MOVES)] };
  },
  rungs: () => [rung("knight-fork", "hard", 15, fork)],
  setter: {
    offers: { 9: upTo("extreme") },
    joins: "board",
    givens: givensBy({ 9: { easy: 28, medium: 22 } }),
  },
};
