import { type Level, rankOf } from "../core/level.ts";
import type { Position } from "./position.ts";
import type { Deduction, Difficulty, Form } from "./step.ts";

/** Looks for one move, and leaves the position as it is. */
export type Technique<F extends Form = undefined> = (position: Position) => Deduction<F> | undefined;

/** A technique's place on a ladder, and every form that its steps can take, so that none goes unworded. */
export interface RungHeading extends Difficulty {
  readonly forms: readonly Form[];
}

export interface Rung extends RungHeading {
  readonly find: Technique<Form>;
}

/** Rungs, cheapest first. */
export type Ladder = readonly Rung[];

const ONE_FORM = [undefined];

export function rung(technique: string, level: Level, cost: number, find: Technique): Rung;
/** The compiler holds `forms` to all that `find` can return. */
export function rung<const F extends Form>(
  technique: string,
  level: Level,
  cost: number,
  find: Technique<NoInfer<F>>,
  forms: readonly F[],
): Rung;
export function rung(
  technique: string,
  level: Level,
  cost: number,
  find: Technique<Form>,
  forms: readonly Form[] = ONE_FORM,
): Rung {
  return { technique, level, cost, find, forms };
}

/** The same rung, counted at another level. */
export function regraded({ technique, cost, find, forms }: Rung, level: Level): Rung {
  return rung(technique, level, cost, find, forms);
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
export function lazily<F extends Form>(prepare: () => Technique<F>): Technique<F> {
  let technique: Technique<F> | undefined;
  return (position) => {
    technique ??= prepare();
    return technique(position);
  };
}
