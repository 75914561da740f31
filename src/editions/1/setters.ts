import type { Fleet } from "../../variants/battleship/fleet.ts";
import type { SignedCage } from "../../variants/calcudoku/arithmetic.ts";
import type { Cage } from "../../variants/common/cages.ts";
import type { Paths } from "../../variants/common/paths.ts";
import type { Patches } from "../../variants/fog/patches.ts";
import type { Signs } from "../../variants/greater-than/index.ts";
import type { Regions } from "../../variants/jigsaw/index.ts";
import type { Dots } from "../../variants/kropki/dots.ts";
import type { Marks } from "../../variants/odd-even/marks.ts";
import type { Variant } from "../../variants/variant.ts";
import { givensTable, NO_GIVENS } from "./givens.ts";
import type { Setter } from "./setter.ts";
import { hideFleet, needsDigits } from "./setters/battleship.ts";
import { carveCalcudoku } from "./setters/calcudoku.ts";
import { everyDot, signsInBoxes } from "./setters/edge-marks.ts";
import { addDecoys, layFog } from "./setters/fog.ts";
import { cutRegions } from "./setters/jigsaw.ts";
import { carveKiller } from "./setters/killer.ts";
import { marksOn, pruneMarks, scatterMarks } from "./setters/odd-even.ts";
import { layPaths, prunePaths, risingPaths, summingPaths } from "./setters/paths.ts";
import { needsEveryGrid } from "./setters/samurai.ts";

const SETTERS: Readonly<Record<string, Setter<unknown>>> = {
  classic: { matters: () => true },
  jigsaw: {
    chooseBoard: cutRegions,
    givens: givensTable({
      6: { easy: 14, medium: 10 },
      8: { easy: 26, medium: 20 },
      9: { easy: 34, medium: 27 },
    }),
  } satisfies Setter<Regions>,
  diagonal: {
    givens: givensTable({
      6: { easy: 12, medium: 9 },
      8: { easy: 24, medium: 18 },
      9: { easy: 32, medium: 26 },
    }),
  },
  windoku: { givens: givensTable({ 9: { easy: 30, medium: 24 } }) },
  "anti-knight": { givens: givensTable({ 9: { easy: 28, medium: 22 } }) },
  thermo: {
    compose: (draft) => layPaths(draft, risingPaths(draft.size)),
    givens: givensTable({ 6: { easy: 8, medium: 5 }, 9: { easy: 26, medium: 20 } }),
    refine: prunePaths,
  } satisfies Setter<Paths>,
  arrow: {
    compose: (draft) => layPaths(draft, summingPaths(draft.size)),
    // A digit in the last square would leave the head no room.
    blanks: (arrows) => arrows.map((path) => path[path.length - 1]),
    givens: givensTable({ 6: { easy: 8, medium: 6 }, 9: { easy: 26, medium: 21 } }),
    refine: prunePaths,
  } satisfies Setter<Paths>,
  "greater-than": {
    compose: signsInBoxes,
    givens: givensTable({
      6: { easy: 12, medium: 8, hard: { target: 0, asymmetric: true } },
      9: { easy: 24, medium: 18, hard: 8, expert: { target: 0, most: 4, asymmetric: true } },
    }),
  } satisfies Setter<Signs>,
  kropki: {
    compose: everyDot,
    givens: givensTable({
      6: { easy: 6, medium: { target: 1, asymmetric: true }, hard: NO_GIVENS },
      9: { easy: 14, medium: 8, hard: { target: 2, asymmetric: true }, expert: NO_GIVENS },
    }),
  } satisfies Setter<Dots>,
  "odd-even": {
    compose: scatterMarks,
    blanks: ({ odd, even }) => [...odd, ...even],
    givens: givensTable({ 6: { easy: 10, medium: 8 }, 9: { easy: 30, medium: 24 } }),
    refine: pruneMarks,
  } satisfies Setter<Marks>,
  "odd-even-full": {
    compose: (draft) => marksOn(draft.board.cells, draft),
    givens: givensTable({ 9: { easy: 22 } }),
  } satisfies Setter<Marks>,
  killer: { compose: carveKiller, givens: () => NO_GIVENS } satisfies Setter<readonly Cage[]>,
  calcudoku: { compose: carveCalcudoku, givens: () => NO_GIVENS, matters: () => true } satisfies Setter<
    readonly SignedCage[]
  >,
  samurai: {
    givens: givensTable({ 9: { easy: 141, medium: 121 } }),
    matters: (_, { givens }) => needsEveryGrid(givens),
  },
  battleship: { refine: (_, draft) => hideFleet(draft), matters: needsDigits } satisfies Setter<Fleet>,
  fog: {
    compose: layFog,
    blanks: (patches) => patches.flatMap(({ cells, lantern }) => [...cells, lantern]),
    givens: givensTable({ 9: { easy: 28, medium: 22 } }),
    refine: addDecoys,
  } satisfies Setter<Patches>,
};

export function setterOf({ name }: Variant): Setter<unknown> {
  return SETTERS[name];
}
