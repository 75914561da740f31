/** What other programs put beside a grid, in JSON or in the columns of a table. */

import type { Cell } from "../../core/cell.ts";
import { InputError } from "../../core/errors.ts";
import { isJsonObject, type Json, type JsonObject } from "../../core/json.ts";
import { quoted } from "../../core/prose.ts";
import { CATALOGUE } from "../../variants/catalogue.ts";
import { cagesRule, type ListedCage } from "../cages.ts";
import { plainName, variantCalled } from "../details/variant-names.ts";
import { type Rule, recordWith, regionRule } from "../dialects.ts";
import type { RawRecord } from "../entry.ts";
import { listedSquares } from "../grids/listed.ts";
import { areasOf, isRegionMap } from "../grids/regions.ts";

/** What people call a puzzle, likeliest first: beside "puzzle", "givens" is only a count. */
export const PUZZLE_NAMES = [
  "puzzle",
  "puzzles",
  "quiz",
  "quizzes",
  "question",
  "mission",
  "unsolved",
  "problem",
  "initial",
  "grid",
  "board",
  "sudoku",
  "givens",
];

const SOLUTION_NAME = /^(solutions?|answers?|solved)$/;
const REGIONS_NAME = /^(regions?|jigsaw|boxes|blocks|areas|groups|shapes?|layout)(map)?$/;
const CLUE_NAMES = new Set(
  [
    "constraints",
    "thermometers",
    "inequalities",
    "dots",
    ...CATALOGUE.flatMap(({ record }) => record?.keys ?? []),
  ].map(plainName),
);

/** A key or heading without its case, its punctuation, or a word for its type: `Puzzle_String` is `puzzle`. */
export function fieldName(key: string): string {
  return plainName(key).replace(/^sudoku(?=.)|(?<=.)(string|str|text|data|array|grid|board|sudoku)$/g, "");
}

export function isSolutionName(key: string): boolean {
  return SOLUTION_NAME.test(fieldName(key));
}

export function isRegionsName(key: string): boolean {
  return REGIONS_NAME.test(fieldName(key));
}

/** Adds the fields to a bare grid. Regions, cages and switches such as `diagonal: true` become its rules. */
export function withFields(grid: RawRecord, fields: JsonObject): RawRecord {
  const [size, givens] = [Number(grid.size), String(grid.givens)];
  const rules: (Rule | undefined)[] = [];
  const kept = Object.entries(fields).filter(([key, value]) => {
    const name = plainName(key);
    const labels = isRegionsName(key) ? regionLabels(value, size) : undefined;
    const isClues = typeof value === "object" && value !== null && Object.keys(value).length > 0;
    const switchedOn = value === true ? variantCalled(name.replace(/^(is|has)/, "")) : undefined;
    if (labels) rules.push(regionRule(size, labels));
    else if (/^(regions?|jigsaw)(map)?$/.test(name) && JSON.stringify(value ?? "").length > size * size)
      throw new InputError(
        `${quoted(key)} should give each square a label, with ${size} neighbouring squares to each label.`,
      );
    else if (name === "cages" && isClues) rules.push(cagesRule(size, cagesIn(value, size, fields.solution)));
    else if (switchedOn && !switchedOn.record) rules.push({ variant: switchedOn.name });
    else if (isClues && CLUE_NAMES.has(name)) {
      throw new InputError(
        `This puzzle has ${quoted(key)} in a form that is not known here. Without them, the solutions would change. Write it as a record.`,
      );
    } else return true;
    return false;
  });
  const ruled = rules.some(Boolean) ? recordWith(size, givens, rules) : {};
  return { ...Object.fromEntries(kept), ...grid, ...ruled };
}

/** Regions are a label for each square, or a list of squares for each region. */
function regionLabels(value: Json | undefined, size: number): readonly unknown[] | undefined {
  const labels =
    typeof value === "string"
      ? [...value.replace(/[\s,[\]]/g, "")]
      : Array.isArray(value)
        ? value.flat()
        : [];
  if (labels.length !== size * size) return undefined;
  if (labels.every((label) => typeof label !== "object") && areasOf(labels).length <= size + 1)
    return isRegionMap(labels.map(String)) ? labels : undefined;
  if (!Array.isArray(value) || !value.every(Array.isArray)) return undefined;
  const regions = cellLists(value, size);
  return labels.map((_, cell) => regions.findIndex((cells) => cells.includes(cell)));
}

/** A cage is an object with its squares and total, or only its squares, when the solution gives the total. */
function cagesIn(value: Json | undefined, size: number, solution: Json | undefined): ListedCage[] {
  const cages: readonly Json[] = Array.isArray(value) ? value : Object.values(value ?? {});
  const digits = listedSquares(solution);
  const lists = cellLists(
    cages.map((cage) => (isJsonObject(cage) ? (cage.cells ?? cage.squares) : cage)),
    size,
  );
  return lists.map((cells, index) => {
    const cage = cages[index];
    const {
      sum,
      total,
      target,
      value: number,
      op,
      operator,
      operation,
    } = isJsonObject(cage) ? cage : ({} as JsonObject);
    const stated =
      sum ??
      total ??
      target ??
      number ??
      (digits && cells.reduce((all, cell) => all + Number.parseInt(digits[cell], 17), 0));
    const sign = op ?? operator ?? operation;
    if (typeof stated === "object" || !(Number(stated) > 0))
      throw new InputError(`Cage ${index + 1} has no "sum" or "total".`);
    return { cells, total: Number(stated), sign: typeof sign === "string" ? sign : undefined };
  });
}

/** Squares as `r1c1`, as one number, or as a row and a column. They count from 0 if any is 0, and from 1 if any must. */
export function cellLists(lists: readonly (Json | undefined)[], size: number, usualFirst?: number): Cell[][] {
  const places = lists.map((list) =>
    (Array.isArray(list) && list.length > 0 ? list : [list ?? null]).map(placeOf),
  );
  const all = places.flat();
  const end = ({ length }: readonly number[]): number => (length === 1 ? size * size : size);
  const named = /r\d+c\d/i.test(JSON.stringify(lists));
  const first = all.some((place) => place.includes(0))
    ? 0
    : named || all.some((place) => place.includes(end(place)))
      ? 1
      : usualFirst;
  if (first === undefined)
    throw new InputError(
      'It is not clear whether these squares count from 0 or from 1. Write them as "r1c1".',
    );
  return places.map((list) =>
    list.map((place) => {
      if (place.every((number) => number >= first && number < end(place) + first))
        return place.reduce((cell, number) => cell * size + number - first, 0);
      throw new InputError(`The square ${quoted(place)} is off the grid.`);
    }),
  );
}

function placeOf(square: Json): number[] {
  const parts = isJsonObject(square)
    ? [square.row ?? square.r ?? square.y, square.column ?? square.col ?? square.c ?? square.x]
    : typeof square === "string"
      ? (/^r(\d+)c(\d+)$/i.exec(square)?.slice(1).map(Number) ?? [])
      : [square].flat();
  if (
    parts.length > 0 &&
    parts.length <= 2 &&
    parts.every((part) => typeof part !== "object" && /^\d+$/.test(String(part)))
  )
    return parts.map(Number);
  throw new InputError(`${quoted(square)} is not a square. Write it as "r1c1".`);
}
