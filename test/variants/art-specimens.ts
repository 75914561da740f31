// Puzzles to draw: one of everything on offer, and made-up clues such as other setters use.
import { block, cellName } from "../../src/core/cell.ts";
import type { JsonObject } from "../../src/core/json.ts";
import { makePuzzles } from "../../src/generate/make-puzzle.ts";
import type { ProvedRecord } from "../../src/variants/record.ts";

export type Specimen = JsonObject & { solution: string };

export function generated(variant: string, size = 9): ProvedRecord & Specimen {
  const order = { edition: 1, seed: "art", variant, size, symmetry: "rotational", clues: undefined } as const;
  const level = size === 9 && variant !== "odd-even-full" ? "medium" : "easy";
  return makePuzzles({ ...order, level }, 1, 1)[0].record as ProvedRecord & Specimen;
}

/** Drawing does not ask whether clues are true, so any digits will do. Every fifth is given. */
export function madeUp(variant: string, clues: JsonObject, size = 9): Specimen {
  const digits = Array.from({ length: size * size }, (_, cell) => "123456789ABCDEFG"[(cell * 7) % size]);
  const givens = digits.map((digit, cell) => (cell % 5 === 4 ? digit : "."));
  return { variant, size, givens: givens.join(""), solution: digits.join(""), clues };
}

/** Squares, each typed as its row and column. */
export const at = (squares: string) => squares.split(" ").map(([row, column]) => `r${row}c${column}`);

const RING = { cells: at("11 12 13 21 23 31 32 33"), total: 44 };
const SCATTERED = { cells: at("15 16 27 55"), total: 20 };
const PINCHED = { cells: at("71 72 73 81 83 91 92"), total: 38 };
const CAGES = [RING, { cells: at("22"), total: 1 }, SCATTERED, PINCHED, { cells: at("77 78 88"), total: 24 }];
const THERMOS = ["41 42 43 34", "41 42 53 64", "66 57 48", "56 67 68"].map(at);
const ARROWS = ["55 44 33", "55 46 37 28", "55 65 75 76", "85 75 74", "98 87 77", "11 12 21"].map(at);
const DOTS = { white: ["67 77", "11 12", "13 14"].map(at), black: ["76 77", "12 22", "45 55"].map(at) };
const SIGNS = ["13 14", "44 34", "61 71", "88 87", "21 22"].map(at);
const MARKS = { odd: at("11 22 27 89"), even: at("15 77 99 56") };
const SIGNED = [
  { cells: at("11 21 31 41 51"), total: 2520, op: "*" },
  { cells: at("15 25"), total: 4, op: "/" },
  { cells: at("33 35 44"), total: 12, op: "+" },
  { cells: at("77 78 88 89"), total: 3024, op: "*" },
];
const STAIRS = Array.from({ length: 81 }, (_, cell) => "ABCDEFGHI"[Math.floor(((cell + 4) % 81) / 9)]).join(
  "",
);
const names = (top: number, left: number) => block(16, top, left, 2, 8).map((cell) => cellName(cell, 16));

export const AWKWARD: Readonly<Record<string, Specimen>> = {
  "cages with gaps, a hole and separate pieces": madeUp("killer", { cages: CAGES }),
  "long and scattered calcudoku totals": madeUp("calcudoku", { cages: SIGNED }),
  "branching and crossing thermometers": madeUp("diagonal+thermo+windoku", { thermos: THERMOS }),
  "arrows that share and pass through circles": madeUp("arrow", { arrows: ARROWS }),
  "signs across box borders": madeUp("greater-than", { signs: SIGNS }),
  "dots and rings beside totals": madeUp("killer+kropki+odd-even", { cages: CAGES, ...DOTS, ...MARKS }),
  "signs and arrows among cages": madeUp("arrow+greater-than+killer+thermo", {
    cages: CAGES,
    arrows: ARROWS,
    signs: SIGNS,
    thermos: THERMOS,
  }),
  "dots and regions in a calcudoku": madeUp("calcudoku+jigsaw+kropki", {
    cages: SIGNED,
    regions: STAIRS,
    ...DOTS,
  }),
  "a 16×16 with three-figure totals": madeUp(
    "killer+odd-even",
    { cages: [names(0, 0), names(3, 3)].map((cells) => ({ cells, total: 136 })), ...MARKS },
    16,
  ),
};
