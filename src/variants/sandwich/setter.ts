import { cluesRound, type OutsideClue, type OutsideClues } from "../common/outside.ts";
import { outsidePieces } from "../common/outside-setting.ts";
import { givensBy, type Setter, upTo } from "../setter.ts";
import { totalBetweenCrusts } from "./total.ts";

export const sandwichSetter: Setter<OutsideClues> = {
  offers: { 6: upTo("hard"), 9: upTo("hard") },
  joins: "clues",
  compose: (draft) => cluesRound(["top", "left"], draft, totalBetweenCrusts),
  givens: givensBy({ 6: { easy: 8, medium: 5 }, 9: { easy: 27, medium: 16 } }),
  pieces: outsidePieces(({ cells }: OutsideClue) => cells),
};
