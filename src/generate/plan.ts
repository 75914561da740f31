import { randomInt } from "node:crypto";
import { availableParallelism } from "node:os";
import type { Control } from "../core/control.ts";
import { InputError } from "../core/errors.ts";
import type { Level } from "../core/level.ts";
import { counted, listed, quoted } from "../core/prose.ts";
import type { Edition } from "../editions/edition.ts";
import { editionNumbered } from "../editions/editions.ts";
import type { PuzzleSpec } from "../editions/spec.ts";
import { extrasOf } from "../editions/spec.ts";
import type { Options, OptionsOf } from "../options/options.ts";
import { optionsWhere, withDefaults } from "../options/options.ts";
import { MOST_JOBS } from "../options/table.ts";
import { variantsNamed } from "../variants/catalogue.ts";
import { joinedName } from "../variants/puzzle.ts";
import { levelsAskedFor } from "./levels.ts";

/** Which puzzles to make. */
export interface PuzzleOptions extends Omit<OptionsOf<"generate">, "avoid" | keyof Control> {}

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

const DEFAULT_SIZE = 9;
/** Throws an `InputError` for anything that is not offered. */
export function planRun(options: PuzzleOptions): Run {
  const asked = withDefaults(options);
  const { count, start, symmetry, jobs = Math.min(availableParallelism(), MOST_JOBS) } = asked;
  const variants = variantsNamed(asked.variant);
  const variant = joinedName(variants);
  const edition = editionNumbered(asked.edition);
  const size = asked.size ?? variants[0].defaultSize ?? DEFAULT_SIZE;
  const levels = levelsAskedFor(
    asked.level,
    levelsOffered(edition, variant, size),
    `${size}×${size} ${variant}`,
  );
  if (count < levels.length) {
    const need = `${counted(count, "puzzle")} cannot cover ${levels.length} levels.`;
    throw new InputError(`${need} Ask for at least ${levels.length}, or for fewer levels.`, "count");
  }
  const seed = checkedSeed(asked.seed ?? randomSeed());
  const common = {
    ...optionsWhere(asked, (option) => option.seed),
    edition: edition.number,
    seed,
    variant,
    size,
    symmetry,
  };
  const shares = levels.map((level, place) => ({
    spec: { ...common, level },
    count: Math.ceil((count - place) / levels.length),
  }));
  for (const { spec } of shares) {
    const unknown = Object.keys(extrasOf(spec)).find(
      (name) => !edition.extras.some((known) => known === name),
    );
    if (unknown)
      throw new InputError(
        `Edition ${edition.number} does not have this. Leave one of the two out.`,
        unknown,
      );
    edition.check(spec);
  }
  return { edition: edition.number, seed, start, count, jobs, shares };
}

/** The options that ask for just these specs again, whatever the defaults have become. */
export function optionsAskingFor(specs: readonly PuzzleSpec[]): Options {
  return { ...specs[0], level: specs.map(({ level }) => level).join(",") };
}

export function checkedSeed(seed: string): string {
  if (seed.trim() !== "") return seed.normalize("NFC");
  throw new InputError(`The seed should be some text, not ${quoted(seed)}.`, "seed");
}

export function levelsOffered({ offers, joins }: Edition, variant: string, size: number): readonly Level[] {
  const sizes = offers[variant];
  if (!sizes) {
    const advice = `One of ${listed(joins.board, "or")} can be joined to one of ${listed(joins.clues, "or")}.`;
    throw new InputError(`${variant} is not offered. ${advice}`, "variant");
  }
  if (sizes[size]) return sizes[size];
  throw new InputError(
    `${variant} does not come in size ${quoted(size)}. Choose ${listed(Object.keys(sizes), "or")}.`,
    "size",
  );
}

/** No vowels, so no words; and nothing that is misread when copied from a page. */
const SEED_ALPHABET = "bcdfghjkmnpqrstvwxz23456789";
const SEED_LENGTH = 8;

export function randomSeed(): string {
  return Array.from({ length: SEED_LENGTH }, () => SEED_ALPHABET[randomInt(SEED_ALPHABET.length)]).join("");
}
