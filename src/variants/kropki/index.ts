import { type CellPair, ORTHOGONAL } from "../../core/cell.ts";
import type { Constraint } from "../../core/constraint.ts";
import type { ClueReader } from "../clue-reader.ts";
import commonWords from "../common/words.json" with { type: "json" };
import type { Variant } from "../variant.ts";
import { joinedWords } from "../words.ts";
import { dotArt } from "./art.ts";
import { type Dots, dotTables, edgesOf, SUITS } from "./dots.ts";
import { dotRungs } from "./rungs.ts";
import { kropkiSetter } from "./setter.ts";
import words from "./words.json" with { type: "json" };

function readDots(clues: ClueReader): Dots {
  const pairs = (key: string): CellPair[] =>
    clues
      .field(key)
      .items([])
      .map((dot) => dot.pair(ORTHOGONAL));
  const flag = clues.field("allDotsGiven");
  return { white: pairs("white"), black: pairs("black"), allDotsGiven: !flag.present || flag.flag() };
}

/** A white dot joins digits that differ by one, and a black dot joins a digit to its double. */
export const kropki: Variant<Dots> = {
  name: "kropki",
  aliases: ["dots", "dot"],
  words: joinedWords(words, commonWords),
  numeric: true,
  ruleForms: [{ name: "some", applies: ({ allDotsGiven }) => !allDotsGiven }],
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
  setter: kropkiSetter,
  art: dotArt,
};
