import type { Level } from "../../core/level.ts";
import { levelsBetween } from "../../core/level.ts";
import type { Edition, Joins } from "../edition.ts";
import { combinations } from "../edition.ts";

const upTo = (hardest: Level): Level[] => levelsBetween("easy", hardest);

/** For variants that only change the board, where chains have all their usual reach. */
const NEW_BOARD = { 6: upTo("hard"), 8: upTo("extreme"), 9: upTo("extreme") };
const DRAWN_CLUES = { 6: upTo("hard"), 9: upTo("expert") };

export const JOINS: Joins = {
  board: ["jigsaw", "diagonal", "windoku", "anti-knight"],
  clues: ["thermo", "arrow", "kropki", "odd-even", "killer"],
};

export const OFFERS: Edition["offers"] = {
  classic: { 4: upTo("easy"), ...NEW_BOARD, 12: upTo("expert"), 16: upTo("expert") },
  jigsaw: NEW_BOARD,
  diagonal: NEW_BOARD,
  windoku: { 9: upTo("extreme") },
  "anti-knight": { 9: upTo("extreme") },
  thermo: DRAWN_CLUES,
  arrow: DRAWN_CLUES,
  "greater-than": DRAWN_CLUES,
  kropki: DRAWN_CLUES,
  "odd-even": DRAWN_CLUES,
  "odd-even-full": { 9: upTo("easy") },
  killer: DRAWN_CLUES,
  calcudoku: {
    4: upTo("medium"),
    5: upTo("hard"),
    6: upTo("expert"),
    7: upTo("expert"),
    8: upTo("expert"),
    9: upTo("expert"),
  },
  samurai: { 9: upTo("expert") },
  battleship: { 9: upTo("expert") },
  fog: { 9: upTo("hard") },
  ...combinations(JOINS, { 9: upTo("hard") }),
};
