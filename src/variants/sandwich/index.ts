import type { ReadingRule } from "../../core/automaton.ts";
import type { Digit } from "../../core/digits.ts";
import { outsideArt, outsideNumber } from "../common/art/outside.ts";
import { type OutsideClues, outsideRule } from "../common/outside.ts";
import type { Variant } from "../variant.ts";
import { fillingsFor, sandwichRungs } from "./rungs.ts";
import { sandwichSetter } from "./setter.ts";
import { totalBetweenCrusts } from "./total.ts";
import words from "./words.json" with { type: "json" };

/** The crusts met so far, and the total of the digits between them. */
type Reading = { readonly crusts: readonly Digit[]; readonly sum: number };

function reading(total: number, size: number): ReadingRule<Reading> {
  return {
    start: { crusts: [], sum: 0 },
    next({ crusts, sum }, digit) {
      if (digit === 1 || digit === size)
        return crusts.includes(digit) ? undefined : { crusts: [...crusts, digit].sort(), sum };
      if (crusts.length !== 1) return { crusts, sum };
      return sum + digit > total ? undefined : { crusts, sum: sum + digit };
    },
    accepts: ({ crusts, sum }) => crusts.length === 2 && sum === total,
  };
}

/** A clue is the total of the digits between its line's lowest and highest, which are the crusts. */
export const sandwich: Variant<OutsideClues> = {
  name: "sandwich",
  aliases: ["sandwiches", "between-1-and-9"],
  words,
  numeric: true,
  ...outsideRule({
    key: "sandwiches",
    valueKey: "total",
    clueFor: totalBetweenCrusts,
    reading,
    isPossible: (total, size) => fillingsFor(total, size).length > 0,
  }),
  rungs: sandwichRungs,
  setter: sandwichSetter,
  art: outsideArt({
    strip: 0.8,
    sides: ["top", "left"],
    marks: (total, at, drawing) => [outsideNumber(total, at(0, 0.45), drawing)],
    sample: (size) =>
      size < 6
        ? { digits: [1, 2, size], value: 2, counted: [2] }
        : { digits: [2, 1, 5, 3, size], value: 8, counted: [5, 3] },
  }),
};
