import { randomInt } from "node:crypto";
import { availableParallelism } from "node:os";
import { InputError } from "../core/errors.ts";
import type { Level } from "../core/level.ts";
import { choiceOf, wholeNumber } from "../core/options.ts";
import { counted, listed, quoted } from "../core/prose.ts";
import { DEFAULT_SYMMETRY, SYMMETRIES, type Symmetry } from "../core/symmetry.ts";
import type { Edition } from "../editions/edition.ts";
import { editionNumbered } from "../editions/editions.ts";
import { DEFAULT_EDITION, type PuzzleSpec } from "../editions/spec.ts";
import { classic, variantsNamed } from "../variants/catalogue.ts";
import { joinedName } from "../variants/puzzle.ts";
import { levelsAskedFor } from "./levels.ts";

/** Which puzzles to make. */
export interface PuzzleOptions {
  /** A name, or names joined by `+`. Default: `classic`. */
  readonly variant?: string;
  /** How many digits. Default: 9, or the variant's usual size. */
  readonly size?: number;
  /** One level, a list (`easy,hard`), a range (`easy..expert`) or `any`. Default: medium, or the nearest offered. */
  readonly level?: string | readonly string[];
  /** How many, shared evenly among the levels. Default: 12. */
  readonly count?: number;
  /** The index of each level's first puzzle. Default: 1. */
  readonly start?: number;
  /** Any text. Default: a short random one. */
  readonly seed?: string;
  /** Of the givens. Default: `rotational`. */
  readonly symmetry?: Symmetry;
  /** Stop digging at this many givens. */
  readonly clues?: number;
  /** Which generator. Default: 1, for good. */
  readonly edition?: number;
  /** The most threads to use. Default: one for each processor, once they pay for themselves. */
  readonly jobs?: number;
}

/** A request that has been checked, with its defaults filled in. */
export interface Run {
  readonly edition: number;
  readonly seed: string;
  readonly start: number;
  readonly count: number;
  readonly jobs: number;
  /** A share for each level, gentlest first. */
  readonly shares: readonly { readonly spec: PuzzleSpec; readonly count: number }[];
}

const DEFAULT_COUNT = 12;
const DEFAULT_SIZE = 9;
const MOST_JOBS = 256;
/** Far more than anyone can make, and small enough that a start and a count still add up exactly. */
const MOST_PUZZLES = 10 ** 15;

/** Checks a request, and throws an `InputError` for anything that is not offered. */
export function planRun(options: PuzzleOptions): Run {
  const variants = variantsNamed(textOf(options.variant ?? classic.name, "variant"));
  const variant = joinedName(variants);
  const edition = editionNumbered(options.edition ?? DEFAULT_EDITION);
  const size = options.size ?? variants[0].defaultSize ?? DEFAULT_SIZE;
  const levels = levelsAskedFor(
    options.level,
    levelsOffered(edition, variant, size),
    `${size}×${size} ${variant}`,
  );
  const count = wholeNumber(options.count ?? DEFAULT_COUNT, "count", 1, MOST_PUZZLES);
  if (count < levels.length) {
    const need = `${counted(count, "puzzle")} cannot cover ${levels.length} levels.`;
    throw new InputError(`${need} Ask for at least ${levels.length}, or for fewer levels.`, "count");
  }
  const common = {
    edition: edition.number,
    seed: textOf(options.seed ?? randomSeed(), "seed").normalize("NFC"),
    variant,
    size,
    symmetry: choiceOf(options.symmetry ?? DEFAULT_SYMMETRY, "symmetry", SYMMETRIES),
    clues: options.clues,
  };
  const shares = levels.map((level, place) => ({
    spec: { ...common, level },
    count: Math.ceil((count - place) / levels.length),
  }));
  for (const { spec } of shares) edition.check(spec);
  return {
    edition: common.edition,
    seed: common.seed,
    start: wholeNumber(options.start ?? 1, "start", 1, MOST_PUZZLES),
    count,
    jobs: wholeNumber(options.jobs ?? Math.min(availableParallelism(), MOST_JOBS), "jobs", 1, MOST_JOBS),
    shares,
  };
}

export function levelsOffered({ offers, joins }: Edition, variant: string, size: number): readonly Level[] {
  const sizes = offers[variant];
  if (!sizes) {
    const advice = `One of ${listed(joins.board, "or")} can be joined to one of ${listed(joins.clues, "or")}.`;
    throw new InputError(`${variant} is not offered. ${advice}`, "variant");
  }
  if (typeof size === "number" && sizes[size]) return sizes[size];
  throw new InputError(
    `${variant} does not come in size ${quoted(size)}. Choose ${listed(Object.keys(sizes), "or")}.`,
    "size",
  );
}

function textOf(value: unknown, option: string): string {
  if (typeof value === "string" && value.trim() !== "") return value;
  throw new InputError(`The ${option} should be some text, not ${quoted(value)}.`, option);
}

/** No vowels, so no words; and nothing that is misread when copied from a page. */
const SEED_ALPHABET = "bcdfghjkmnpqrstvwxz23456789";
const SEED_LENGTH = 8;

export function randomSeed(): string {
  return Array.from({ length: SEED_LENGTH }, () => SEED_ALPHABET[randomInt(SEED_ALPHABET.length)]).join("");
}
