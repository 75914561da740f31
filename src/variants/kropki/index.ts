import { type CellPair, ORTHOGONAL, pairsApart } from "../../core/cell.ts";
import type { Constraint } from "../../core/constraint.ts";
import type { ClueReader } from "../clue-reader.ts";
import { givensTable, NO_GIVENS } from "../common/givens.ts";
import { OVERLAY_OFFERS } from "../common/offers.ts";
import type { Draft, Variant } from "../variant.ts";
import { dotArt } from "./art.ts";
import { type Dots, dotTables, edgesOf, SUITS } from "./dots.ts";
import { dotRungs } from "./rungs.ts";

function readDots(clues: ClueReader): Dots {
  const pairs = (key: string): CellPair[] =>
    clues
      .field(key)
      .items([])
      .map((dot) => dot.pair(ORTHOGONAL));
  const flag = clues.field("allDotsGiven");
  return { white: pairs("white"), black: pairs("black"), allDotsGiven: !flag.present || flag.flag() };
}

function everyDot({ board, solution }: Draft<Dots>): Dots {
  const pairs = pairsApart(board.cells, board.side);
  const black = pairs.filter(([a, b]) => SUITS.black(solution[a], solution[b]));
  const white = pairs.filter(
    (pair) => SUITS.white(solution[pair[0]], solution[pair[1]]) && !black.includes(pair),
  );
  return { white, black, allDotsGiven: true };
}

/** A white dot joins digits that differ by one, and a black dot joins a digit to its double. */
export const kropki: Variant<Dots> = {
  name: "kropki",
  aliases: ["dots", "dot"],
  offers: OVERLAY_OFFERS,
  joins: "overlay",
  numeric: true,
  ruleForm: ({ allDotsGiven }) => (allDotsGiven ? undefined : "some"),
  record: {
    keys: ["white", "black", "allDotsGiven"],
    read: readDots,
    write: ({ white, black, allDotsGiven }, name) => ({
      white: white.map((pair) => pair.map(name)),
      black: black.map((pair) => pair.map(name)),
      allDotsGiven,
    }),
    footprint: ({ white, black }) => [...white, ...black],
  },
  constraints: (dots, board) => {
    const tables = dotTables(board.size);
    return edgesOf(dots, board).map(
      ({ cells, dot }): Constraint => ({ kind: "pair", cells, table: tables[dot] }),
    );
  },
  holds: (dots, solution, board) =>
    edgesOf(dots, board).every(({ cells: [a, b], dot }) => SUITS[dot](solution[a], solution[b])),
  rungs: dotRungs,
  setter: {
    compose: everyDot,
    givens: givensTable({
      6: { easy: 6, medium: { target: 1, asymmetric: true }, hard: NO_GIVENS },
      9: { easy: 14, medium: 8, hard: { target: 2, asymmetric: true }, expert: NO_GIVENS },
    }),
  },
  art: dotArt,
};
