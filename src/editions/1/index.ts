// This folder is closed: a change to what it does changes people's published puzzles. From outside it takes only
// facts, such as whether a grid is unique or what a rung finds, and never the order in which a search guesses.

import { InputError } from "../../core/errors.ts";
import type { Level } from "../../core/level.ts";
import { wholeNumber } from "../../core/options.ts";
import { Random } from "../../core/random.ts";
import { variantsNamed } from "../../variants/catalogue.ts";
import type { Puzzle } from "../../variants/puzzle.ts";
import { boardOf } from "../../variants/puzzle.ts";
import type { Edition } from "../edition.ts";
import type { PuzzleSpec } from "../spec.ts";
import { givensPolicy } from "./givens.ts";
import { JOINS, OFFERS } from "./offers.ts";
import type { Goal } from "./set-puzzle.ts";
import { setPuzzle } from "./set-puzzle.ts";
import { setterOf } from "./setters.ts";

export const EDITION_1: Edition = {
  number: 1,
  offers: OFFERS,
  joins: JOINS,
  extras: ["symmetry", "clues"],
  levelsFor,
  check,
  attempts,
};

function levelsFor({ variant, size, level }: PuzzleSpec): readonly Level[] {
  return level === "any" ? OFFERS[variant][size] : [level];
}

/** Far more than any offered kind needs. Small boards get the most: their attempts are cheap, and rarely hard. */
function attemptsAllowed(side: number): number {
  return side <= 6 ? 100_000 : side <= 9 ? 10_000 : 1_000;
}

function* attempts(spec: PuzzleSpec, index: number): Generator<Puzzle | undefined> {
  const { seed, variant, size, level, symmetry, clues } = spec;
  const goal = goalOf(spec);
  const allowed = attemptsAllowed(goal.variants.find((each) => each.side)?.side ?? size);
  for (let attempt = 0; attempt < allowed; attempt++) {
    yield setPuzzle(goal, new Random(1, seed, variant, size, level, symmetry, clues ?? null, index, attempt));
  }
}

const goals = new WeakMap<PuzzleSpec, Goal>();

function goalOf(spec: PuzzleSpec): Goal {
  let goal = goals.get(spec);
  if (!goal) {
    const { size, symmetry, clues } = spec;
    const variants = variantsNamed(spec.variant);
    const levels = levelsFor(spec);
    const usual = givensPolicy(variants.map(setterOf), size, levels[levels.length - 1]);
    goal = { variants, size, levels, symmetry, givens: clues === undefined ? usual : { target: clues } };
    goals.set(spec, goal);
  }
  return goal;
}

function check(spec: PuzzleSpec): void {
  if (spec.clues === undefined) return;
  const { variants, size, levels, givens } = goalOf({ ...spec, clues: undefined });
  if (givens.most !== undefined) {
    const has = givens.most === 0 ? "no givens" : `${givens.most} givens at most`;
    throw new InputError(
      `At ${levels.at(-1)}, ${spec.variant} has ${has}. Leave the number of clues out.`,
      "clues",
    );
  }
  const fixed = variants
    .filter(({ shapedByClues }) => !shapedByClues)
    .map((variant) => ({ variant, clues: undefined }));
  // Room is left to empty a square and its partner.
  wholeNumber(spec.clues, "clues", 0, boardOf(size, fixed).cells.length - 2);
}
