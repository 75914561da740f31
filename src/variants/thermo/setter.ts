import { LINE_PIECES, layLines } from "../common/line-shapes.ts";
import type { Paths } from "../common/paths.ts";
import type { Setter } from "../setter.ts";
import { CLUE_OFFERS, givensBy } from "../setter.ts";

export const thermoSetter: Setter<Paths> = {
  offers: CLUE_OFFERS,
  joins: "clues",
  lay: (attempt) =>
    layLines(attempt, { lengths: attempt.size < 9 ? [3, 3, 4, 4] : [3, 4, 4, 5, 5, 6], cover: 0.44 }),
  givens: givensBy({ 6: { easy: 8, medium: 5 }, 9: { easy: 26, medium: 18, hard: 15 } }),
  pieces: LINE_PIECES,
};
