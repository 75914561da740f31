import type { Board } from "../../core/board.ts";
import type { CellPair } from "../../core/cell.ts";
import { pairTable } from "../../core/constraint.ts";
import type { Relation } from "../../logic/clues/relations.ts";
import type { EdgeChecks } from "./edge-rule.ts";
import { edgeChecks, edgesOfKind } from "./edge-rule.ts";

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

/** The rule that the first square of each pair is the larger, for the search and the plain check. */
export function comparisonChecks<Clues>(
  pairsOf: (clues: Clues, board: Board) => readonly CellPair[],
): EdgeChecks<Clues> {
  return edgeChecks({
    suits: { sign: (larger, smaller) => larger > smaller },
    edgesOf: (clues, board) => edgesOfKind("sign", pairsOf(clues, board)),
  });
}
