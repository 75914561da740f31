import type { Offer } from "../editions/editions.ts";
import { EDITIONS, editionNumbered, offersOf } from "../editions/editions.ts";
import type { OptionsOf } from "../options/options.ts";
import { readOptions } from "../options/options.ts";

export interface ListOptions extends OptionsOf<"list"> {}

/** Everything that can be generated, by default in the newest edition: each variant, and then the combinations. */
export function list(options: ListOptions = {}): Offer[] {
  const { edition = EDITIONS.length } = readOptions("list", options);
  return offersOf(editionNumbered(edition));
}
