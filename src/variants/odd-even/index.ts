import type { Cell } from "../../core/cell.ts";
import type { Constraint } from "../../core/constraint.ts";
import type { ClueReader } from "../clue-reader.ts";
import { givensTable } from "../common/givens.ts";
import { OVERLAY_OFFERS } from "../common/offers.ts";
import { prune } from "../common/prune.ts";
import type { Draft, Variant } from "../variant.ts";
import { parityArt } from "./art.ts";
import { DIGITS_OF, type Marks, PARITIES } from "./marks.ts";
import { parityRungs } from "./rungs.ts";

/** The share of the squares that start out marked, and the least that stay so. */
const MARKED_AT_FIRST = 0.32;
const MARKED_AT_LEAST = 0.22;

function readMarks(clues: ClueReader): Marks {
  const [odd, even] = PARITIES.map((parity) =>
    clues.field(parity).present ? clues.field(parity).cells() : [],
  );
  const both = odd.find((cell) => even.includes(cell));
  return both === undefined ? { odd, even } : clues.fail(`marks ${clues.name(both)} as both odd and even`);
}

function marksOn(cells: readonly Cell[], { solution }: Draft<Marks>): Marks {
  const sorted = cells.toSorted((a, b) => a - b);
  return {
    odd: sorted.filter((cell) => solution[cell] % 2 === 1),
    even: sorted.filter((cell) => solution[cell] % 2 === 0),
  };
}

/** Marks keep the givens' symmetry, so that emptying the marked squares does too. */
function scatterMarks(draft: Draft<Marks>): Marks {
  const orbits = draft.random.shuffled(draft.orbits);
  return marksOn(orbits.slice(0, Math.round(orbits.length * MARKED_AT_FIRST)).flat(), draft);
}

function pruneMarks({ odd, even }: Marks, draft: Draft<Marks>): Marks | undefined {
  const marked = draft.orbits.filter(([cell]) => odd.includes(cell) || even.includes(cell));
  const asMarks = (orbits: readonly (readonly Cell[])[]): Marks => marksOn(orbits.flat(), draft);
  const kept = asMarks(prune(marked, Math.round(draft.orbits.length * MARKED_AT_LEAST), draft, asMarks));
  return kept.odd.length > 1 && kept.even.length > 1 ? kept : undefined;
}

const parityRule = {
  numeric: true,
  record: {
    keys: PARITIES,
    read: readMarks,
    write: ({ odd, even }, name) => ({ odd: odd.map(name), even: even.map(name) }),
    footprint: ({ odd, even }) => [odd, even],
  },
  constraints: (marks) =>
    PARITIES.flatMap((parity) =>
      marks[parity].map((cell): Constraint => ({ kind: "allowed", cell, digits: DIGITS_OF[parity] })),
    ),
  holds: ({ odd, even }, solution) =>
    odd.every((cell) => solution[cell] % 2 === 1) && even.every((cell) => solution[cell] % 2 === 0),
  rungs: parityRungs,
  art: parityArt,
} satisfies Partial<Variant<Marks>>;

/** A ring holds an odd digit and a frame an even one. Most squares have neither. */
export const oddEven: Variant<Marks> = {
  ...parityRule,
  name: "odd-even",
  aliases: ["even-odd", "parity"],
  offers: OVERLAY_OFFERS,
  joins: "overlay",
  setter: {
    compose: scatterMarks,
    blanks: ({ odd, even }) => [...odd, ...even],
    givens: givensTable({ 6: { easy: 10, medium: 8 }, 9: { easy: 30, medium: 24 } }),
    refine: pruneMarks,
  },
};

/** The same, with every square marked. */
export const oddEvenFull: Variant<Marks> = {
  ...parityRule,
  name: "odd-even-full",
  aliases: ["even-odd-full"],
  offers: { 9: ["easy"] },
  setter: {
    compose: (draft) => marksOn(draft.board.cells, draft),
    givens: givensTable({ 9: { easy: 22 } }),
  },
};
