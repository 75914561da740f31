import type { Level } from "../core/level.ts";
import type { GivensPolicy, Variant } from "../variants/variant.ts";

/** Where easy and medium classics stop digging, by size. Harder levels dig as far as they can. */
const COMFORTABLE: Readonly<Record<number, Partial<Record<Level, number>>>> = {
  4: { easy: 6 },
  6: { easy: 16, medium: 12 },
  8: { easy: 30, medium: 22 },
  9: { easy: 38, medium: 30 },
  12: { easy: 72, medium: 58 },
  16: { easy: 136, medium: 114 },
};

/** The sparest of the variants' policies: each rule added leaves less for the givens to do. */
export function givensPolicy(variants: readonly Variant[], size: number, level: Level): GivensPolicy {
  const own = variants.flatMap(({ setter }) => setter?.givens?.(size, level) ?? []);
  const sparest = own.sort((a, b) => a.target - b.target || (a.most ?? size ** 2) - (b.most ?? size ** 2))[0];
  return sparest ?? { target: COMFORTABLE[size]?.[level] ?? 0 };
}
