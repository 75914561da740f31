/** How other programs spell our variants. Among the formats, only this file and link-rules.ts name one. */
import { BOXES, gridHouses } from "../core/board.ts";
import { block } from "../core/cell.ts";
import type { JsonObject } from "../core/json.ts";
import type { PuzzleRecord } from "../variants/record.ts";

export const PLAIN = "classic";

/** The variants that a grid alone can state: by its being square, or by the side of its canvas. */
export const BARE_VARIANTS: readonly { variant: string; size?: number; side?: number }[] = [
  { variant: PLAIN },
  { variant: "samurai", size: 9, side: 21 },
];

/** One variant's share of a record. */
export interface Rule {
  readonly variant: string;
  readonly clues?: JsonObject;
}

export function recordWith(size: number, givens: string, rules: readonly (Rule | undefined)[]): PuzzleRecord {
  const present = rules.filter((rule) => rule !== undefined);
  const variant =
    present
      .map((rule) => rule.variant)
      .sort()
      .join("+") || PLAIN;
  const clues = Object.assign({}, ...present.map((rule) => rule.clues));
  return { variant, size, givens, ...(Object.keys(clues).length > 0 && { clues }) };
}

/** The number of each square's box, from 0; or nothing, if the size has no boxes. */
function boxNumbers(size: number): number[] {
  const boxes = size in BOXES ? gridHouses(size).filter(({ kind }) => kind === "box") : [];
  return boxes.length
    ? block(size, 0, 0, size, size).map((cell) => boxes.findIndex(({ cells }) => cells.includes(cell)))
    : [];
}

/** Any regions but the usual boxes make a jigsaw. */
export function regionRule(size: number, regionOf: readonly number[]): Rule | undefined {
  const lettered = (numbers: readonly number[]): string => {
    const order = [...new Set(numbers)];
    return numbers.map((number) => String.fromCharCode("A".charCodeAt(0) + order.indexOf(number))).join("");
  };
  const regions = lettered(regionOf);
  return regions === lettered(boxNumbers(size)) ? undefined : { variant: "jigsaw", clues: { regions } };
}

/** The number of each square's region, from 0. */
export function regionNumbers({ size, clues }: PuzzleRecord): number[] {
  if (typeof clues?.regions !== "string") return boxNumbers(size);
  const letters = [...clues.regions];
  const order = [...new Set(letters)];
  return letters.map((letter) => order.indexOf(letter));
}

export function soloRecord(game: {
  size: number;
  givens: string;
  regionOf: readonly number[];
  diagonals: boolean;
  cages: readonly JsonObject[];
}): PuzzleRecord {
  const { size, givens, regionOf, diagonals, cages } = game;
  return recordWith(size, givens, [
    regionRule(size, regionOf),
    diagonals ? { variant: "diagonal" } : undefined,
    cages.length ? { variant: "killer", clues: { cages } } : undefined,
  ]);
}

export function keenRecord(size: number, cages: readonly JsonObject[]): PuzzleRecord {
  return recordWith(size, ".".repeat(size * size), [{ variant: "calcudoku", clues: { cages } }]);
}
