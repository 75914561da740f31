import { randomInt } from "node:crypto";
import type { Edition } from "../editions/edition.ts";
import { EDITIONS, editionNumbered } from "../editions/editions.ts";
import type { Options } from "../options/options.ts";

/** No vowels, so no words; and nothing that is misread when copied from a page. */
const SEED_ALPHABET = "bcdfghjkmnpqrstvwxz23456789";
const SEED_LENGTH = 8;
/** Only the very form that `randomSeed` gives, so that no seed which someone made up changes its meaning. */
const SEED_WITH_EDITION = new RegExp(`^[${SEED_ALPHABET}]{${SEED_LENGTH}}~(2)$`);

/** From edition 2 on it says which edition it is for, so that it is enough to make the same puzzles again. */
export function randomSeed(edition = EDITIONS.length): string {
  const letters = Array.from({ length: SEED_LENGTH }, () => SEED_ALPHABET[randomInt(SEED_ALPHABET.length)]);
  return letters.join("") + (edition > 1 ? `~${edition}` : "");
}

export function editionInSeed(seed: string | undefined): number | undefined {
  const mark = SEED_WITH_EDITION.exec(seed ?? "");
  return mark ? Number(mark[1]) : undefined;
}

/**
 * The edition named, by the option or by the seed. Otherwise a typed seed keeps the puzzles that it always gave, by
 * taking the oldest edition that has all that is asked; and a run with no seed takes the newest.
 */
export function editionFor({ edition, seed, onNote }: Options, has: (edition: Edition) => boolean): Edition {
  const newest = EDITIONS[EDITIONS.length - 1];
  const named = edition ?? editionInSeed(seed);
  if (named !== undefined) return editionNumbered(named);
  const chosen = (seed !== undefined && EDITIONS.find(has)) || newest;
  if (chosen !== newest) {
    onNote?.(
      `This seed gives the puzzles of edition ${chosen.number}. For better ones, add --edition ${newest.number}.`,
    );
  }
  return chosen;
}
