import type { CellPair } from "../../core/cell.ts";
import type { PairTable } from "../../core/constraint.ts";
import { lowestBit } from "../../core/digits.ts";
import type { Position } from "../position.ts";
import type { Technique } from "../rung.ts";
import { type Deduction, striking } from "../step.ts";
import { eachClue } from "./each-clue.ts";

/** A clue between two squares, read one way: from what the first holds to what the second can. */
export interface Relation<F extends string> {
  readonly cells: CellPair;
  readonly table: PairTable;
  /** Names the clue and the direction, for the wording. */
  readonly form: F;
}

/** Reads a clue from a filled square to the open one beside it. */
export function besideDigit<F extends string>(relations: readonly Relation<F>[]): Technique<F> {
  return eachClue(relations, (relation, position) =>
    position.digits[relation.cells[0]] ? follow(relation, position) : undefined,
  );
}

/** Reads a clue between two open squares: a digit that suits none of its neighbour's candidates goes. */
export function betweenOpenSquares<F extends string>(relations: readonly Relation<F>[]): Technique<F> {
  return eachClue(relations, (relation, position) =>
    position.digits[relation.cells[0]] ? undefined : follow(relation, position),
  );
}

function follow<F extends string>(
  { cells, table, form }: Relation<F>,
  position: Position,
): Deduction<F> | undefined {
  const source = position.options(cells[0]);
  let unsuited = position.candidates[cells[1]];
  for (let rest = source; rest && unsuited; rest &= rest - 1) unsuited &= ~table[lowestBit(rest)];
  if (unsuited === 0) return undefined;
  const saw = { source: { cells: [cells[0]] }, held: { digits: source }, target: { cells: [cells[1]] } };
  return striking([{ cell: cells[1], digits: unsuited }], saw, form);
}
