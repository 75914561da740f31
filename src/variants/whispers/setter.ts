import { LINE_PIECES, layLines } from "../common/line-shapes.ts";
import type { Paths } from "../common/paths.ts";
import { givensBy, type Setter, upTo } from "../setter.ts";

export const whisperSetter: Setter<Paths> = {
  offers: { 9: upTo("expert") },
  joins: "clues",
  lay: (attempt) => layLines(attempt, { lengths: [3, 4, 4, 5, 5, 6], cover: 0.42 }),
  givens: givensBy({ 9: { easy: 24, medium: 16, hard: 13 } }),
  pieces: LINE_PIECES,
};
