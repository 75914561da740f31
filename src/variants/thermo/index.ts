import { type Constraint, pairTable } from "../../core/constraint.ts";
import { givensTable } from "../common/givens.ts";
import { OVERLAY_OFFERS } from "../common/offers.ts";
import { layPaths, type PathRule, type Paths, pathsFormat, prunePaths } from "../common/paths.ts";
import type { Variant } from "../variant.ts";
import { thermoArt } from "./art.ts";
import { thermoRungs } from "./rungs.ts";

function risingPaths(size: number): PathRule {
  return {
    lengths: size < 9 ? [3, 3, 4, 4, 5] : [3, 4, 4, 5, 5, 6, 6],
    shortest: 3,
    allows: (digits, length) => {
      const last = digits.length - 1;
      return (last === 0 || digits[last - 1] < digits[last]) && digits[last] + length - digits.length <= size;
    },
  };
}

/** Digits rise along each thermometer from its bulb, which is the first square of its path. */
export const thermo: Variant<Paths> = {
  name: "thermo",
  aliases: ["thermometer", "thermometers", "thermos"],
  offers: OVERLAY_OFFERS,
  joins: "overlay",
  numeric: true,
  record: pathsFormat("thermos"),
  constraints: (thermos, { size }) => {
    const table = pairTable(size, (lower, higher) => lower < higher);
    return thermos.flatMap((path) =>
      path.slice(1).map((cell, i): Constraint => ({ kind: "pair", cells: [path[i], cell], table })),
    );
  },
  holds: (thermos, solution) =>
    thermos.every((path) => path.every((cell, i) => i === 0 || solution[path[i - 1]] < solution[cell])),
  rungs: thermoRungs,
  setter: {
    compose: (draft) => layPaths(draft, risingPaths(draft.size)),
    givens: givensTable({ 6: { easy: 8, medium: 5 }, 9: { easy: 26, medium: 20 } }),
    refine: prunePaths,
  },
  art: thermoArt,
};
