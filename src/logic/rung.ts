import { type Level, rankOf } from "../core/level.ts";
import type { Position } from "./position.ts";
import type { Deduction, Difficulty } from "./step.ts";

/** Looks for one move, and leaves the position as it is. */
export type Technique = (position: Position) => Deduction | undefined;

export interface Rung extends Difficulty {
  readonly find: Technique;
}

/** Rungs, cheapest first. */
export type Ladder = readonly Rung[];

export function rung(technique: string, level: Level, cost: number, find: Technique): Rung {
  return { technique, level, cost, find };
}

/** Negative when `a` is the cheaper move. */
export function compareDifficulty(a: Difficulty, b: Difficulty): number {
  return a.level === b.level ? a.cost - b.cost : rankOf(a.level) - rankOf(b.level);
}

export function ladderUpTo(ladder: Ladder, ceiling: Level): Ladder {
  const top = rankOf(ceiling);
  return ladder.filter(({ level }) => rankOf(level) <= top);
}

/** Puts off preparing a technique until a solve first climbs as high as its rung. */
export function lazily(prepare: () => Technique): Technique {
  let technique: Technique | undefined;
  return (position) => {
    technique ??= prepare();
    return technique(position);
  };
}
