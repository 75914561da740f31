import { compareDifficulty } from "../logic/rung.ts";
import type { Moment } from "./moment.ts";
import type { Notation } from "./notation.ts";
import { sentenceOf, worded } from "./sentence.ts";

/** One numbered item of an explanation: a step, or a run of singles. */
export interface Passage {
  readonly title: string;
  readonly text: string;
  /** The step, if there is just one. */
  readonly moment?: Moment;
}

/** The most diagrams in one walkthrough. */
const MOST_KEY_MOVES = 12;

/** The steps in words. Those that `folds` allows run together, if their technique has a brief wording. */
export function passagesOf(
  moments: readonly Moment[],
  notation: Notation,
  folds: (moment: Moment) => boolean,
): Passage[] {
  const { wording } = notation;
  const briefKey = ({ step }: Moment): string => `brief.${step.technique}`;
  const isBrief = (moment: Moment): boolean => folds(moment) && wording.has(briefKey(moment));
  const runs: Moment[][] = [];
  moments.forEach((moment, at) => {
    if (at > 0 && isBrief(moment) && isBrief(moments[at - 1])) runs[runs.length - 1].push(moment);
    else runs.push([moment]);
  });
  return runs.map((run) => {
    if (run.length === 1) {
      const [moment] = run;
      return {
        title: wording.say(`technique.${moment.step.technique}`),
        text: sentenceOf(moment, notation),
        moment,
      };
    }
    const moves = run.map((moment) => worded(briefKey(moment), moment, notation)).join(", ");
    return { title: wording.say("explain.singles"), text: wording.say("explain.run", { moves }) };
  });
}

/** The moves that deserve a diagram: those at the puzzle's own level, and the first use of each technique. */
export function keyMoves(moments: readonly Moment[]): Set<Moment> {
  const hardestFirst = moments.toSorted((a, b) => compareDifficulty(b.step, a.step));
  const firsts = hardestFirst.filter(
    ({ step }, at) => step.technique !== hardestFirst[at - 1]?.step.technique,
  );
  const level = hardestFirst[0]?.step.level;
  const others = hardestFirst.filter(({ step }) => step.level === level && level !== "easy");
  return new Set(
    [...new Set([...others.slice(0, MOST_KEY_MOVES / 2), ...firsts, ...others])].slice(0, MOST_KEY_MOVES),
  );
}
