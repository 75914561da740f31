import type { CellPair } from "../../core/cell.ts";
import { pairTable } from "../../core/constraint.ts";
import type { Relation } from "../../logic/clues/relations.ts";

/** What the square being reasoned about is. */
export const COMPARISON_FORMS = ["larger", "smaller"] as const;

export type ComparisonForm = (typeof COMPARISON_FORMS)[number];

/** Each pair, larger square first, read both ways. */
export function comparisons(pairs: readonly CellPair[], size: number): Relation<ComparisonForm>[] {
  const below = pairTable(size, (known, other) => other < known);
  const above = pairTable(size, (known, other) => other > known);
  return pairs.flatMap(([larger, smaller]): Relation<ComparisonForm>[] => [
    { cells: [larger, smaller], table: below, form: "smaller" },
    { cells: [smaller, larger], table: above, form: "larger" },
  ]);
}
