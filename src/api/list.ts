import type { Offer } from "../editions/editions.ts";
import { EDITIONS, editionNumbered, offersOf } from "../editions/editions.ts";
import { BUILT_IN_PATTERNS } from "../editions/patterns.ts";
import { sizesOffered } from "../generate/plan.ts";
import type { OptionsOf } from "../options/options.ts";
import { readOptions } from "../options/options.ts";
import { variantsNamed } from "../variants/catalogue.ts";
import { joinedName } from "../variants/puzzle.ts";

export interface ListOptions extends OptionsOf<"list"> {}

/** Everything that can be generated, by default in the newest edition: each variant, and then the combinations. */
export function list(options: ListOptions = {}): Offer[] {
  const { edition: number = EDITIONS.length, variant } = readOptions("list", options);
  const edition = editionNumbered(number);
  if (variant === undefined) return offersOf(edition);
  const name = joinedName(variantsNamed(variant));
  sizesOffered(edition, name);
  return offersOf(edition, true).filter((offer) => offer.variant === name);
}

/** The shapes that `pattern` knows by name. */
export const PATTERN_NAMES: readonly string[] = Object.keys(BUILT_IN_PATTERNS).sort(
  (a, b) => Number(a.length === 1) - Number(b.length === 1),
);
