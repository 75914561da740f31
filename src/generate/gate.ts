import { WorkError } from "../core/errors.ts";
import type { Level } from "../core/level.ts";
import { solvingTime } from "../reader/solving-time.ts";
import type { Puzzle } from "../variants/puzzle.ts";
import type { Answer } from "../variants/variant.ts";
import { grade, keepsRules, prove } from "../variants/verdicts.ts";

/** What the gate vouches for. */
export interface Verified {
  readonly answer: Answer;
  readonly level: Level;
  readonly technique: string;
  readonly score: number;
  readonly minutes: number;
}

/**
 * The one way out of the generator. It trusts nothing that the setter knew: the human solver must finish at one
 * of these levels (gentlest first), the search must find no second answer, and a plain check must agree with both.
 */
export function admit(puzzle: Puzzle, levels: readonly Level[]): Verified | undefined {
  const solved = grade(puzzle, levels[levels.length - 1]);
  const { finished, hardest, score, digits } = solved;
  if (!finished || score === 0 || !levels.includes(hardest.level)) return undefined;

  const { verdict, answers } = prove(puzzle);
  // Passing on to the next attempt would let the prover's speed decide which puzzle a seed gives.
  if (verdict === "undecided") throw new WorkError("A proof reached its work limit. Try another seed.");
  if (verdict !== "unique") return undefined;
  const [answer] = answers;
  const agreed = Buffer.compare(digits, answer.solution) === 0 && keepsRules(puzzle, answer.solution);
  const time = agreed ? solvingTime(puzzle, solved) : undefined;
  return time && { answer, level: hardest.level, technique: hardest.technique, score, minutes: time.minutes };
}
