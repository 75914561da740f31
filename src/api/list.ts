import type { Offer } from "../editions/editions.ts";
import { EDITIONS, editionNumbered, offersOf } from "../editions/editions.ts";

export interface ListOptions {
  /** Default: the newest. */
  readonly edition?: number;
}

/** Everything that can be generated: each variant, and then the combinations. */
export function list({ edition = EDITIONS.length }: ListOptions = {}): Offer[] {
  return offersOf(editionNumbered(edition));
}
