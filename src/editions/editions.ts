import { InputError } from "../core/errors.ts";
import type { Level } from "../core/level.ts";
import { listed, quoted } from "../core/prose.ts";
import { EDITION_1 } from "./1/index.ts";
import type { Edition } from "./edition.ts";

/** Oldest first. A change that would alter what any seed gives is a new edition, beside the old. */
export const EDITIONS: readonly Edition[] = [EDITION_1];

export function editionNumbered(number: number): Edition {
  const edition = EDITIONS.find((each) => each.number === number);
  if (edition) return edition;
  const numbers = listed(EDITIONS.map((each) => each.number));
  throw new InputError(
    `There is no edition ${quoted(number)} in this version. It has ${numbers}.`,
    "edition",
  );
}

/** A variant and size that can be generated, and at which levels. */
export interface Offer {
  readonly variant: string;
  readonly size: number;
  readonly levels: readonly Level[];
}

export function offersOf({ offers }: Edition): Offer[] {
  return Object.entries(offers).flatMap(([variant, sizes]) =>
    Object.entries(sizes).map(([size, levels]) => ({ variant, size: Number(size), levels: [...levels] })),
  );
}
