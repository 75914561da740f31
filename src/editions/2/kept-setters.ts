// Edition 1 sets these as well as an editor would, and its folder never changes, so they are borrowed from it.

import type { Patches } from "../../variants/fog/patches.ts";
import type { Regions } from "../../variants/jigsaw/index.ts";
import { BOARD_OFFERS, givensBy, type Setter, upTo } from "../../variants/setter.ts";
import type { Variant } from "../../variants/variant.ts";
import { addDecoys, layFog } from "../1/setters/fog.ts";
import { cutRegions } from "../1/setters/jigsaw.ts";

const KEPT_SETTERS: Readonly<Record<string, Setter<unknown>>> = {
  jigsaw: {
    offers: BOARD_OFFERS,
    joins: "board",
    lay: cutRegions,
    // Many layouts have no solution at all.
    fillGuesses: 1.2,
    givens: givensBy({
      6: { easy: 14, medium: 10 },
      8: { easy: 26, medium: 20 },
      9: { easy: 34, medium: 27 },
    }),
  } satisfies Setter<Regions>,
  fog: {
    offers: { 9: upTo("hard") },
    compose: layFog,
    blanks: (patches) => patches.flatMap(({ cells, lantern }) => [...cells, lantern]),
    givens: givensBy({ 9: { easy: 28, medium: 22 } }),
    refine: addDecoys,
  } satisfies Setter<Patches>,
};

export function currentSetter(variant: Variant): Setter<unknown> {
  return variant.setter ?? KEPT_SETTERS[variant.name];
}

/** Whether a few digits of its solution cannot be changed: clues are read off it, or it has no near neighbours. */
export function fixesSolution(variant: Variant): boolean {
  const { compose, fill } = currentSetter(variant);
  return (compose ?? fill) !== undefined;
}
