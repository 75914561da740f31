import type { Level } from "../../core/level.ts";
import type { GivensPolicy, Setter } from "./setter.ts";

/** Where easy and medium classics stop digging, by size. Harder levels dig as far as they can. */
const COMFORTABLE: Readonly<Record<number, Partial<Record<Level, number>>>> = {
  4: { easy: 6 },
  6: { easy: 16, medium: 12 },
  8: { easy: 30, medium: 22 },
  9: { easy: 38, medium: 30 },
  12: { easy: 72, medium: 58 },
  16: { easy: 136, medium: 114 },
};

export const NO_GIVENS: GivensPolicy = { target: 0, most: 0 };

/** A setter's `givens`, from a table by size and level. A level that is not listed digs as far as it can. */
export function givensTable(
  table: Readonly<Record<number, Partial<Record<Level, number | GivensPolicy>>>>,
): (size: number, level: Level) => GivensPolicy {
  return (size, level) => {
    const entry = table[size]?.[level] ?? 0;
    return typeof entry === "number" ? { target: entry } : entry;
  };
}

/** The sparest of the setters' policies: each rule added leaves less for the givens to do. */
export function givensPolicy(setters: readonly Setter<unknown>[], size: number, level: Level): GivensPolicy {
  const own = setters.flatMap(({ givens }) => givens?.(size, level) ?? []);
  const sparest = own.sort((a, b) => a.target - b.target || (a.most ?? size ** 2) - (b.most ?? size ** 2))[0];
  return sparest ?? { target: COMFORTABLE[size]?.[level] ?? 0 };
}
