import type { Constraint } from "../../core/constraint.ts";
import { givensTable } from "../common/givens.ts";
import { OVERLAY_OFFERS } from "../common/offers.ts";
import { layPaths, type PathRule, type Paths, pathsFormat, prunePaths } from "../common/paths.ts";
import type { Variant } from "../variant.ts";
import { arrowArt } from "./art.ts";
import { addsUp, arrowRungs } from "./rungs.ts";

function summingPaths(size: number): PathRule {
  return {
    lengths: size < 9 ? [3, 3, 4, 4] : [3, 3, 4, 4, 4, 5],
    shortest: 3,
    allows: (digits, length) => addsUp(digits, digits.length, length),
  };
}

/** The digits on each arrow's shaft add up to the one in its circle, which is the first square of its path. */
export const arrow: Variant<Paths> = {
  name: "arrow",
  aliases: ["arrows"],
  offers: OVERLAY_OFFERS,
  joins: "overlay",
  numeric: true,
  record: pathsFormat("arrows"),
  constraints: (arrows) =>
    arrows.map(
      ([circle, ...shaft]): Constraint => ({
        kind: "sum",
        cells: shaft,
        minus: [circle],
        total: 0,
        distinct: false,
      }),
    ),
  holds: (arrows, solution) =>
    arrows.every(
      ([circle, ...shaft]) => shaft.reduce((sum, cell) => sum + solution[cell], 0) === solution[circle],
    ),
  rungs: arrowRungs,
  setter: {
    compose: (draft) => layPaths(draft, summingPaths(draft.size)),
    // A digit in the last square would leave the head no room.
    blanks: (arrows) => arrows.map((path) => path[path.length - 1]),
    givens: givensTable({ 6: { easy: 8, medium: 6 }, 9: { easy: 26, medium: 21 } }),
    refine: prunePaths,
  },
  art: arrowArt,
};
