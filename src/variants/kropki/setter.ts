import type { CellPair } from "../../core/cell.ts";
import { pairsApart } from "../../core/cell.ts";
import type { Draft, Setter } from "../setter.ts";
import { CLUE_OFFERS, givensBy } from "../setter.ts";
import type { Dot, Dots } from "./dots.ts";
import { SUITS } from "./dots.ts";

export const kropkiSetter: Setter<Dots> = {
  offers: CLUE_OFFERS,
  joins: "clues",
  compose: everyDot,
  // A few givens are the way in: with none, a long run of strikes comes before the first digit.
  givens: givensBy({ 6: { easy: 6, medium: 2 }, 9: { easy: 14, medium: 7, hard: 5 } }),
};

/** 1 and 2 suit either colour, and get black. */
function everyDot({ board, solution }: Draft<Dots>): Dots {
  const pairs = pairsApart(board.cells, board.side);
  const suiting = (dot: Dot): CellPair[] => pairs.filter(([a, b]) => SUITS[dot](solution[a], solution[b]));
  const black = suiting("black");
  return { white: suiting("white").filter((pair) => !black.includes(pair)), black, allDotsGiven: true };
}
