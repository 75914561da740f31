/** Finds the puzzles in a JSON value, under whatever keys a service or a newspaper has put them. */

import { InputError } from "../../core/errors.ts";
import { isJsonObject, type Json, type JsonObject } from "../../core/json.ts";
import { quoted } from "../../core/prose.ts";
import { plainName } from "../details/variant-names.ts";
import { attempt, type Entry, type RawRecord } from "../entry.ts";
import { bareGrid, isArea, solutionGrid } from "../grids/bare-grid.ts";
import { listedSquares } from "../grids/listed.ts";
import { markedPuzzle } from "../lines/formats.ts";
import { fromFPuzzles, isFPuzzles } from "../links/f-puzzles.ts";
import { fieldName, isRegionsName, isSolutionName, PUZZLE_NAMES, withFields } from "./fields.ts";
import { fromIpuz, isIpuz } from "./ipuz.ts";
import { isRecord, tidyRecord } from "./record.ts";

/** Objects that are one puzzle, in a format of their own. */
const OBJECT_FORMATS = [
  { knows: isRecord, read: tidyRecord },
  { knows: isIpuz, read: fromIpuz },
  { knows: isFPuzzles, read: fromFPuzzles },
];

/** Their names for what a record has a key for. */
const OUR_KEYS: readonly (readonly [RegExp, string])[] = [
  [/^(print|publish|publication|puzzle)?date$/, "date"],
  [/^(level|difficulty|difficultylevel)$/, "label"],
  [/^(title|name)$/, "title"],
  [/^author$/, "author"],
  [/^(variant|type|kind)$/, "type"],
];
/** These would mean something else in a record. */
const CLASHING = ["givens", "clues", "format", "origin", "technique", "score"];
const PLAYERS_WORK = /saved|state|current|progress|user|player|notes|candidates|pencil|mask|hints/i;
const LEVEL_WORD =
  /^(very)?(beginner|simple|easy|medium|moderate|intermediate|hard|difficult|expert|master|extreme|evil|diabolical|fiendish)$/;
const LONGEST_GRID = 4_000;

/** Gives an entry for each puzzle, or an error if there is none. */
export function entriesInJson(value: Json, line: number): Entry[] {
  const entries = [...puzzlesIn(value, {}, "")].map(({ path, read }) => {
    const entry = attempt(line, read);
    // Everything in one value shares a line, so its keys must say where a fault is.
    return "error" in entry && /.[.[]/.test(path)
      ? { line, error: `At ${quoted(path)}: ${entry.error}` }
      : entry;
  });
  if (entries.length > 0) return entries;
  if (isJsonObject(value) && "variant" in value) return [attempt(line, () => tidyRecord(value))];
  if (typeof value === "string") return [attempt(line, () => bareGrid(value))];
  const error = `No grid was found in ${quoted(value)}. Give it as one string, a list of squares or a list of rows.`;
  return [{ line, error }];
}

/** Whether a value is a whole grid, right or slightly wrong, going by its look alone. */
export function looksLikeGrid(value: Json | undefined): boolean {
  if (typeof value === "string" && value.length > LONGEST_GRID) return false;
  let squares: string | undefined;
  try {
    squares = listedSquares(value);
  } catch (error) {
    // Only rows that are nearly a grid are complained of.
    if (error instanceof InputError) return true;
    throw error;
  }
  if (squares === undefined || (!/[2-9A-P]/.test(squares) && !/^[.0]{81}$/.test(squares))) return false;
  const { length } = squares;
  if (length > 100) return isArea(length) && /^[\d.*_?#a-px-]+$/i.test(squares);
  const highest = length > 72 ? 9 : Math.sqrt(length);
  return (
    (isArea(length) || (length > 72 && length < 90)) &&
    new RegExp(`^[0-${highest}.*_?x-]+$`, "i").test(squares)
  );
}

interface Puzzle {
  readonly path: string;
  readonly read: () => RawRecord;
}

/** `about` is what the objects round a value say of all that they hold, such as a date. */
function* puzzlesIn(value: Json | undefined, about: JsonObject, path: string): Generator<Puzzle> {
  if (isJsonObject(value)) yield* puzzlesInObject(value, about, path);
  else if (looksLikeGrid(value) && !isListOfSmallGrids(value))
    yield { path, read: () => gridWith(value, about) };
  else if (Array.isArray(value))
    for (const [index, item] of value.entries()) yield* puzzlesIn(item, about, `${path}[${index}]`);
  else if (isMarked(value)) yield { path, read: () => ({ ...about, ...markedPuzzle(value) }) };
}

function* puzzlesInObject(object: JsonObject, outer: JsonObject, path: string): Generator<Puzzle> {
  const format = OBJECT_FORMATS.find(({ knows }) => knows(object));
  if (format) return yield { path, read: () => format.read(object) };
  const about = { ...outer, ...aboutIn(object) };
  const below = (key: string): string => (path ? `${path}.${key}` : key);
  const key = puzzleKey(object);
  if (key !== undefined)
    return yield {
      path: below(key),
      read: () => gridWith(object[key], { ...about, ...fieldsBeside(key, object) }),
    };
  if (object.cages !== undefined)
    return yield { path: below("cages"), read: () => cagesAlone(object, about) };
  for (const [name, value] of Object.entries(object)) {
    if (PLAYERS_WORK.test(name) && looksLikeGrid(value)) continue;
    // A solution goes bare, to be joined to the puzzle before it.
    yield* puzzlesIn(value, isSolutionName(name) ? {} : { ...about, ...aboutKey(name) }, below(name));
  }
}

/** The key of the object's one puzzle: the likeliest name, or else its only grid that is nothing else. */
function puzzleKey(object: JsonObject): string | undefined {
  const keys = Object.keys(object).filter(
    (key) => !isSolutionName(key) && !isRegionsName(key) && !PLAYERS_WORK.test(key),
  );
  const isGrid = (key: string): boolean => looksLikeGrid(object[key]) && !isListOfSmallGrids(object[key]);
  const named = PUZZLE_NAMES.flatMap((name) => keys.filter((key) => fieldName(key) === name));
  const grids = keys.filter(isGrid);
  const open = grids.length > 1 ? grids.filter((key) => !isFull(object[key])) : grids;
  if (open.length === 1 && Object.keys(aboutKey(open[0])).length === 0) return open[0];
  return named.find(isGrid) ?? named.find((key) => isDamagedGrid(object[key]));
}

function gridWith(value: Json | undefined, fields: JsonObject): RawRecord {
  if (typeof value === "number")
    throw new InputError("This grid is written as a number, which loses its digits. Put it in quotes.");
  return withFields(bareGrid(listedSquares(value) ?? ""), fields);
}

/** A killer needs no grid, and is 9×9 unless it says otherwise. */
function cagesAlone(object: JsonObject, about: JsonObject): RawRecord {
  const size = typeof object.size === "number" && isArea(object.size ** 2) ? object.size : 9;
  return gridWith(".".repeat(size * size), { ...about, ...fieldsBeside("", object) });
}

function fieldsBeside(puzzle: string, object: JsonObject): JsonObject {
  const fields = Object.entries(object).flatMap(([key, value]): [string, Json | undefined][] => {
    const name = plainName(key);
    if (key === puzzle || value === null || ["level", "variant", "date"].includes(name)) return [];
    const isSolution = looksLikeGrid(value) && !isRegionsName(key) && (isSolutionName(key) || isFull(value));
    if (isSolution) return [["solution", solutionGrid(listedSquares(value) ?? "")]];
    return [[CLASHING.includes(key) ? `${key} field` : key, value]];
  });
  return Object.fromEntries(fields);
}

function aboutIn(object: JsonObject): JsonObject {
  const about = Object.entries(object).flatMap(([key, value]) => {
    const ours = OUR_KEYS.find(([theirs]) => theirs.test(plainName(key)))?.[1];
    return ours && (typeof value === "string" || typeof value === "number") && value !== ""
      ? [[ours, value]]
      : [];
  });
  return Object.fromEntries(about);
}

/** Puzzles are often filed under their difficulty or their date. */
function aboutKey(key: string): JsonObject {
  return LEVEL_WORD.test(plainName(key))
    ? { label: key }
    : /^\d{4}-\d\d-\d\d$/.test(key)
      ? { date: key }
      : {};
}

function isFull(value: Json | undefined): boolean {
  return /^[1-9A-G]+$/i.test(String(attemptSquares(value)));
}

/** Under a puzzle's name, a long run of figures is meant as one, whatever is wrong with it. */
function isDamagedGrid(value: Json | undefined): boolean {
  if (typeof value === "number") return value > 1e15;
  return (
    (attemptSquares(value)?.match(/[\d.]/g)?.length ?? 0) >= 15 &&
    !isMarked(value) &&
    !isListOfSmallGrids(value)
  );
}

function attemptSquares(value: Json | undefined): string | undefined {
  const entry = attempt(0, () => ({ squares: listedSquares(value) }));
  return "record" in entry && typeof entry.record.squares === "string" ? entry.record.squares : undefined;
}

/** Sixteen lines of sixteen squares are a 16×16, unless their digits stop at 4. */
function isListOfSmallGrids(value: Json | undefined): boolean {
  return Array.isArray(value) && value.length === 16 && /^[0-4.*_-]{256}$/.test(attemptSquares(value) ?? "");
}

/** A link or a game ID. */
function isMarked(value: Json | undefined): value is string {
  if (typeof value !== "string" || value.length < 40 || value.length > 5 * LONGEST_GRID) return false;
  const entry = attempt(0, () => markedPuzzle(value));
  return entry !== undefined;
}
