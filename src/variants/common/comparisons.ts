import type { CellPair } from "../../core/cell.ts";
import { pairTable } from "../../core/constraint.ts";
import type { Relation } from "../../logic/clues/relations.ts";

/** Each pair, larger square first, read both ways. The form says what the square being reasoned about is. */
export function comparisons(pairs: readonly CellPair[], size: number): Relation[] {
  const below = pairTable(size, (known, other) => other < known);
  const above = pairTable(size, (known, other) => other > known);
  return pairs.flatMap(([larger, smaller]): Relation[] => [
    { cells: [larger, smaller], table: below, form: "smaller" },
    { cells: [smaller, larger], table: above, form: "larger" },
  ]);
}
