import type { Level } from "../../core/level.ts";
import type { Range } from "../../options/made-to-order.ts";
import type { Measurement } from "../edition.ts";
import type { PuzzleSpec } from "../spec.ts";
import measured from "./measurements.json" with { type: "json" };

/** By variant, size and level, with spaces between. */
export type Measurements = Readonly<Partial<Record<string, Measurement>>>;

export const MEASUREMENTS: Measurements = measured;

export function measurementOf(
  all: Measurements,
  { variant, size }: Pick<PuzzleSpec, "variant" | "size">,
  level: Level,
): Measurement | undefined {
  return all[`${variant} ${size} ${level}`];
}

export function rangeOf({ minutes: [least, , most] }: Measurement): Range {
  return [least, most];
}
