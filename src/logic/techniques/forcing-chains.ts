import { countBits, DIGIT_SYMBOLS, lowestBit, lowestDigit, maskOf } from "../../core/digits.ts";
import type { Position } from "../position.ts";
import type { Technique } from "../rung.ts";
import { type Deduction, striking } from "../step.ts";
import { picked } from "./bits.ts";
import { linksOf } from "./chains.ts";
import { consequences } from "./consequences.ts";
import { EVERY_INFERENCE, graph } from "./implication-graph.ts";

/** Two branches make an alternating chain. */
const FEWEST_BRANCHES = 3;

/** The nodes of which one must be true. */
const branches = new Int32Array(DIGIT_SYMBOLS.length);

/** Whichever candidate a square holds, a chain rules out the same candidate. */
export function squareForcingChain(position: Position): Deduction | undefined {
  return shortest(position, fromSquares);
}

/** Wherever a house puts a digit, a chain rules out the same candidate. */
export function houseForcingChain(position: Position): Deduction | undefined {
  return shortest(position, fromHouses);
}

function shortest(position: Position, look: Technique): Deduction | undefined {
  consequences.start(position, EVERY_INFERENCE);
  do {
    const deduction = look(position);
    if (deduction) return deduction;
  } while (consequences.lengthen());
  return undefined;
}

/** Saw: `square` holds one of `digits`. */
function fromSquares(position: Position): Deduction | undefined {
  for (const cell of position.board.cells) {
    const digits = position.candidates[cell];
    if (countBits(digits) < FEWEST_BRANCHES) continue;
    let count = 0;
    for (let rest = digits; rest; rest &= rest - 1) branches[count++] = graph.nodeAt(cell, lowestDigit(rest));
    const victim = consequences.ruledOutByAll(branches, count);
    if (victim >= 0)
      return conclude(position, count, victim, { square: { cells: [cell] }, digits: { digits } });
  }
  return undefined;
}

/** Saw: in `house`, `digit` fits only in `squares`. */
function fromHouses(position: Position): Deduction | undefined {
  const { size, houses } = position.board;
  const places = position.places();
  for (let index = 0; index < houses.length; index++) {
    const { cells } = houses[index];
    for (let digit = 1; digit <= size; digit++) {
      const spots = places[index * size + digit - 1];
      if (countBits(spots) < FEWEST_BRANCHES) continue;
      let count = 0;
      for (let rest = spots; rest; rest &= rest - 1)
        branches[count++] = graph.nodeAt(cells[lowestBit(rest)], digit);
      const victim = consequences.ruledOutByAll(branches, count);
      if (victim < 0) continue;
      return conclude(position, count, victim, {
        house: { houses: [houses[index]] },
        digit: { digits: maskOf(digit) },
        squares: { cells: picked(cells, spots) },
      });
    }
  }
  return undefined;
}

/** Also saw: `chains`, one for each branch and all ending in the strike, and their `links` end to end. */
function conclude(position: Position, count: number, victim: number, origin: Deduction["saw"]): Deduction {
  const chains = Array.from(branches.subarray(0, count), (branch) => graph.chain(branch, victim));
  const { cell, digit } = chains[0][chains[0].length - 1];
  return striking([{ cell, digits: maskOf(digit) }], {
    ...origin,
    chains: { chains },
    links: { houses: chains.flatMap((chain) => linksOf(position, chain)) },
  });
}
