import { LINE_PIECES, layLines } from "../common/line-shapes.ts";
import type { Paths } from "../common/paths.ts";
import type { Setter } from "../setter.ts";
import { CLUE_OFFERS, givensBy } from "../setter.ts";

export const arrowSetter: Setter<Paths> = {
  offers: CLUE_OFFERS,
  joins: "clues",
  lay: (attempt) =>
    layLines(attempt, { lengths: attempt.size < 9 ? [3, 3, 3, 4] : [3, 3, 3, 4, 4], cover: 0.4 }),
  // A digit in the last square would leave the head no room.
  blanks: (arrows) => arrows.map((path) => path[path.length - 1]),
  givens: givensBy({ 6: { easy: 8, medium: 6 }, 9: { easy: 26, medium: 20, hard: 17 } }),
  pieces: LINE_PIECES,
};
