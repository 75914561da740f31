// Reasoning between a row or column and the cages that cross it.
import { type Board, type House, isLine } from "../../core/board.ts";
import { houseTotal, lowestDigit } from "../../core/digits.ts";
import { liveFillings, unusedBy, waysOf } from "../../logic/clues/fillings.ts";
import type { Position } from "../../logic/position.ts";
import { type Deduction, striking } from "../../logic/step.ts";
import { type ListedCage, labelOf } from "./arithmetic.ts";

/** The part of a cage that lies in a line. */
interface Share {
  readonly cage: ListedCage;
  /** Indexes into the cage's squares. */
  readonly inLine: number[];
}

interface Crossing {
  readonly line: House;
  readonly shares: Share[];
}

/** Each line that is wholly caged, with the cages that cross it. */
export function crossingsOf(cages: readonly ListedCage[], board: Board): Crossing[] {
  const all = board.houses.map((line): Crossing => ({ line, shares: [] }));
  for (const cage of cages) {
    cage.cells.forEach((cell, i) => {
      for (const house of board.housesOf[cell]) {
        const { shares } = all[house];
        if (shares.at(-1)?.cage === cage) shares[shares.length - 1].inLine.push(i);
        else shares.push({ cage, inLine: [i] });
      }
    });
  }
  const caged = ({ shares }: Crossing): number =>
    shares.reduce((squares, { inLine }) => squares + inLine.length, 0);
  return all.filter((crossing) => isLine(crossing.line) && caged(crossing) === board.size);
}

/** A share whose sum is not yet known, with the sum that each live filling gives it. */
interface Unknown extends Share {
  readonly live: readonly number[];
  readonly sums: readonly number[];
}

/** A person can weigh what one cage leaves against another, but not against a third. */
const MOST_UNKNOWNS = 2;

/** A line's total, less the parts of it whose sums are known, prices the rest. */
export function lineTotal({ line, shares }: Crossing, position: Position): Deduction | undefined {
  const total = houseTotal(position.board.size);
  const unknowns: Unknown[] = [];
  let owed = total;
  for (const { cage, inLine } of shares) {
    if (inLine.every((i) => position.digits[cage.cells[i]])) {
      for (const i of inLine) owed -= position.digits[cage.cells[i]];
      continue;
    }
    const live = liveFillings(cage, position);
    const sums = live.map((start) =>
      inLine.reduce((sum, i) => sum + lowestDigit(cage.fillings[start + i]), 0),
    );
    if (sums.every((sum) => sum === sums[0])) owed -= sums[0];
    else if (unknowns.push({ cage, inLine, live, sums }) > MOST_UNKNOWNS) return undefined;
  }
  for (const unknown of unknowns) {
    const others = unknowns.find((other) => other !== unknown)?.sums ?? [0];
    const fitting = unknown.live.filter((_, k) => others.includes(owed - unknown.sums[k]));
    const strikes = unusedBy(unknown.cage, fitting, position);
    if (strikes.length === 0) continue;
    return striking(strikes, {
      house: { houses: [line] },
      total: { number: total },
      known: { number: total - owed },
      squares: { cells: unknowns.flatMap(({ cage, inLine }) => inLine.map((i) => cage.cells[i])) },
      sum: { number: owed },
      clue: { cells: unknown.cage.cells },
      label: labelOf(unknown.cage),
      ways: waysOf(unknown.cage, fitting),
    });
  }
  return undefined;
}

/** A digit whose places in a line all lie in one cage rules out the fillings of that cage that do not put it there. */
export function lineNeeds({ line, shares }: Crossing, position: Position): Deduction | undefined {
  const held = shares.map(({ cage, inLine }) =>
    inLine.reduce((digits, i) => digits | position.candidates[cage.cells[i]], 0),
  );
  for (const [index, { cage, inLine }] of shares.entries()) {
    const needed = held.reduce((digits, other, k) => (k === index ? digits : digits & ~other), held[index]);
    if (needed === 0) continue;
    const fitting = liveFillings(cage, position).filter(
      (start) => inLine.reduce((missing, i) => missing & ~cage.fillings[start + i], needed) === 0,
    );
    const strikes = unusedBy(cage, fitting, position);
    if (strikes.length === 0) continue;
    return striking(strikes, {
      house: { houses: [line] },
      digits: { digits: needed },
      clue: { cells: cage.cells },
      label: labelOf(cage),
      ways: waysOf(cage, fitting),
    });
  }
  return undefined;
}
