import { type Level, levelsBetween } from "../core/level.ts";
import { CATALOGUE } from "./catalogue.ts";
import { joinedName } from "./puzzle.ts";
import type { Variant } from "./variant.ts";

/** A variant and size that can be generated, and at which levels. */
export interface Offer {
  readonly variant: string;
  readonly size: number;
  readonly levels: readonly Level[];
}

const COMBINED: Variant["offers"] = { 9: levelsBetween("easy", "hard") };

/** The levels, by size, at which these variants can be generated together. Empty when they cannot. */
export function offersOf(variants: readonly Variant[]): Variant["offers"] {
  if (variants.length === 1) return variants[0].offers;
  const roles = variants.map(({ joins }) => joins);
  return roles.length === 2 && roles.includes("layout") && roles.includes("overlay") ? COMBINED : {};
}

export function variantsThatJoin(role: Variant["joins"]): Variant[] {
  return CATALOGUE.filter(({ joins }) => joins === role);
}

/** Everything that can be generated: each variant, and then the combinations. */
export function allOffers(): Offer[] {
  const combinations = variantsThatJoin("layout").flatMap((layout) =>
    variantsThatJoin("overlay").map((overlay) =>
      layout.name < overlay.name ? [layout, overlay] : [overlay, layout],
    ),
  );
  return [...CATALOGUE.map((variant) => [variant]), ...combinations].flatMap((variants) =>
    Object.entries(offersOf(variants)).map(([size, levels]) => ({
      variant: joinedName(variants),
      size: Number(size),
      levels: [...levels],
    })),
  );
}
