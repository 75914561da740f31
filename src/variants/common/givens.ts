import type { Level } from "../../core/level.ts";
import type { GivensPolicy } from "../variant.ts";

/** A setter's `givens`, from a table by size and level. A level that is not listed digs as far as it can. */
export function givensTable(
  table: Readonly<Record<number, Partial<Record<Level, number | GivensPolicy>>>>,
): (size: number, level: Level) => GivensPolicy {
  return (size, level) => {
    const entry = table[size]?.[level] ?? 0;
    return typeof entry === "number" ? { target: entry } : entry;
  };
}

export const NO_GIVENS: GivensPolicy = { target: 0, most: 0 };
