import { type Ladder, rung } from "./rung.ts";
import { hiddenSingle, nakedSingle } from "./techniques/singles.ts";

/** The rungs that every board shares. Costs leave gaps for the variants' own rungs. */
export const CLASSIC_LADDER: Ladder = [
  rung("naked-single", "easy", 1, nakedSingle),
  rung("hidden-single", "medium", 4, hiddenSingle),
];
