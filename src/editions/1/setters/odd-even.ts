import type { Cell } from "../../../core/cell.ts";
import type { Marks } from "../../../variants/odd-even/marks.ts";
import type { Draft } from "../setter.ts";
import { prune } from "./prune.ts";

/** The share of the squares that start out marked, and the least that stay so. */
const MARKED_AT_FIRST = 0.32;

const MARKED_AT_LEAST = 0.22;

export function marksOn(cells: readonly Cell[], { solution }: Draft<Marks>): Marks {
  const sorted = cells.toSorted((a, b) => a - b);
  return {
    odd: sorted.filter((cell) => solution[cell] % 2 === 1),
    even: sorted.filter((cell) => solution[cell] % 2 === 0),
  };
}

/** Marks keep the givens' symmetry, so that emptying the marked squares does too. */
export function scatterMarks(draft: Draft<Marks>): Marks {
  const orbits = draft.random.shuffled(draft.orbits);
  return marksOn(orbits.slice(0, Math.round(orbits.length * MARKED_AT_FIRST)).flat(), draft);
}

export function pruneMarks({ odd, even }: Marks, draft: Draft<Marks>): Marks | undefined {
  const marked = draft.orbits.filter(([cell]) => odd.includes(cell) || even.includes(cell));
  const asMarks = (orbits: readonly (readonly Cell[])[]): Marks => marksOn(orbits.flat(), draft);
  const kept = asMarks(prune(marked, Math.round(draft.orbits.length * MARKED_AT_LEAST), draft, asMarks));
  return kept.odd.length > 1 && kept.even.length > 1 ? kept : undefined;
}
