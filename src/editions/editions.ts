import { InputError } from "../core/errors.ts";
import type { Level } from "../core/level.ts";
import { listed, quoted } from "../core/prose.ts";
import { EDITION_1 } from "./1/index.ts";
import { EDITION_2 } from "./2/index.ts";
import { rangeOf } from "./2/measurements.ts";
import type { Edition, Measurement } from "./edition.ts";

/** Oldest first. A change that would alter what any seed gives is a new edition, beside the old. */
export const EDITIONS: readonly Edition[] = [EDITION_1, EDITION_2];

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
  /** By level, the least and the most that a puzzle takes. Only for a variant that is asked for by name, from edition 2. */
  readonly minutes?: Readonly<Partial<Record<Level, readonly [least: number, most: number]>>>;
  /** By level, those that can be asked for as the hardest move. */
  readonly techniques?: Readonly<Partial<Record<Level, readonly string[]>>>;
}

/** `detailed` adds the minutes and techniques. */
export function offersOf({ offers, measured }: Edition, detailed = false): Offer[] {
  return Object.entries(offers).flatMap(([variant, sizes]) =>
    Object.entries(sizes).map(([digits, levels]) => {
      const kind = { variant, size: Number(digits) };
      const byLevel = <T>(part: (measurement: Measurement) => T): Partial<Record<Level, T>> =>
        Object.fromEntries(
          levels.flatMap((level) =>
            [measured?.(kind, level) ?? []].flat().map((each) => [level, part(each)]),
          ),
        );
      return {
        ...kind,
        levels: [...levels],
        ...(detailed &&
          measured && { minutes: byLevel(rangeOf), techniques: byLevel(({ techniques }) => techniques) }),
      };
    }),
  );
}
