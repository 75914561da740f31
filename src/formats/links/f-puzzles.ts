import { DIGIT_SYMBOLS } from "../../core/digits.ts";
import { InputError } from "../../core/errors.ts";
import { isJsonObject, type Json, type JsonObject } from "../../core/json.ts";
import { quoted } from "../../core/prose.ts";
import { ClueReader } from "../../variants/clue-reader.ts";
import type { PuzzleRecord } from "../../variants/record.ts";
import { recordWith, regionNumbers, regionRule } from "../dialects.ts";
import { GRID_VARIANTS, LINK_RULES, type LinkRule, unknownRule } from "./link-rules.ts";

/** Keys that say nothing about the solutions. */
const HARMLESS = [
  "size",
  "grid",
  "title",
  "author",
  "ruleset",
  "solution",
  "disabledlogic",
  "truecandidatesoptions",
  "highlightConflicts",
];

/** A setter may state a rule in words alone. These words give away the usual ones. */
const RULE_WORDS =
  /\b(anti-?)?(king|knight|sandwich|whisper|renban|palindrome|disjoint|skyscraper|non-?consecutive|little killer)/gi;

/** The rules of a record, in f-puzzles' terms. Throws an `InputError` if it has one that a link cannot carry. */
export function linkRulesOf({ variant }: PuzzleRecord): LinkRule[] {
  return variant
    .split("+")
    .filter((name) => !GRID_VARIANTS.includes(name))
    .map((name) => {
      const rule = LINK_RULES.find(({ variants }) => variants.includes(name));
      if (rule) return rule;
      const carried = [...GRID_VARIANTS, ...LINK_RULES.flatMap(({ variants }) => variants)];
      throw new InputError(
        `A link cannot carry the rules of ${name}. It carries ${carried.join(", ")}.`,
        "format",
      );
    });
}

/** The document that f-puzzles and SudokuPad open. The solution stays out, as links are for solvers. */
export function toFPuzzles(record: PuzzleRecord): JsonObject {
  const { size, givens, title, author } = record;
  const rules = linkRulesOf(record);
  const clues = new ClueReader(record.clues ?? {}, { size, side: size });
  const squares = regionNumbers(record).map((region, cell) => ({
    ...(givens[cell] !== "." && { value: DIGIT_SYMBOLS.indexOf(givens[cell]) + 1, given: true }),
    ...(region !== theirBox(cell, size) && { region }),
  }));
  return {
    size,
    ...(typeof title === "string" && { title }),
    ...(typeof author === "string" && { author }),
    ruleset: ["Normal sudoku rules apply.", ...rules.map((rule) => rule.text(clues))].join(" "),
    grid: Array.from({ length: size }, (_, row) => squares.slice(row * size, (row + 1) * size)),
    ...Object.assign({}, ...rules.map((rule) => rule.write(clues))),
  };
}

export function fromFPuzzles(document: JsonObject): JsonObject {
  const { size, squares } = squaresOf(document.grid);
  const used = Object.keys(document).filter((key) => !HARMLESS.includes(key) && isUsed(document[key]));
  const stranger = used.find((key) => !LINK_RULES.some(({ keys }) => keys.includes(key)));
  if (stranger !== undefined) unknownRule(quoted(stranger));
  if (squares.some(({ givenPencilMarks }) => isUsed(givenPencilMarks))) unknownRule("given pencil marks");
  if (!used.includes("extraregion") && squares.some(({ c, cArray }) => isUsed(c) || isUsed(cArray)))
    unknownRule("coloured squares");
  if (squares.some(({ region }) => region === null)) unknownRule("squares outside every region");

  // Totals come as text or as numbers, and unused rules as false or null.
  const clean = JSON.stringify(Object.fromEntries(used.map((key) => [key, document[key]])), (key, value) =>
    key === "value" && (value === null || typeof value === "number") ? String(value ?? "") : value,
  );
  const reader = new ClueReader(JSON.parse(clean), { size, side: size }, "The link");
  const regionOf = squares.map(({ region }, cell) =>
    region === undefined ? theirBox(cell, size) : numberIn(region),
  );
  const record = recordWith(
    size,
    squares.map(({ value, given }) => (given ? symbolOf(value) : ".")).join(""),
    [
      regionRule(size, regionOf),
      ...LINK_RULES.filter(({ keys }) => keys.some((key) => used.includes(key))).map((rule) =>
        rule.read(reader),
      ),
    ],
  );
  return described(record, { ...document, rules: document.ruleset });
}

/** Adds what a link says about its puzzle. */
export function described(record: PuzzleRecord, { title, author, rules, solution }: JsonObject): JsonObject {
  const unmet = (JSON.stringify(rules) ?? "")
    .match(RULE_WORDS)
    ?.find((word) => !record.variant.includes(word.toLowerCase().replace(/^anti-?/, "")));
  if (unmet) unknownRule(`its description speaks of ${quoted(unmet)}`);
  const answer = Array.isArray(solution)
    ? solution.map((digit) => (numberIn(digit) > 0 ? symbolOf(digit) : ".")).join("")
    : solution;
  return {
    ...record,
    ...(typeof answer === "string" && /^[1-9A-G]+$/i.test(answer) && { solution: answer }),
    ...(typeof title === "string" && title !== "" && { title }),
    ...(typeof author === "string" && author !== "" && { author }),
  };
}

/** The squares of a grid that is given as rows of objects. */
export function squaresOf(grid: Json | undefined): { size: number; squares: JsonObject[] } {
  const rows: readonly Json[] = Array.isArray(grid) ? grid : [];
  const size = rows.length;
  const squares = rows
    .flatMap((row) => (Array.isArray(row) && row.length === size ? row : []))
    .filter(isJsonObject);
  if (size > 0 && size <= DIGIT_SYMBOLS.length && squares.length === size * size) return { size, squares };
  throw new InputError(`This link holds no square grid of up to ${DIGIT_SYMBOLS.length} rows.`);
}

export function symbolOf(digit: Json | undefined): string {
  return DIGIT_SYMBOLS[numberIn(digit) - 1] ?? unknownRule(`the digit ${quoted(digit)}`);
}

export function numberIn(value: Json | undefined): number {
  return typeof value === "object" ? Number.NaN : Number(value);
}

export function isUsed(value: Json | undefined): boolean {
  return Array.isArray(value) ? value.length > 0 : Boolean(value);
}

/** f-puzzles gives every size boxes: as near square as can be, and wider than tall. */
function theirBox(cell: number, size: number): number {
  let height = Math.floor(Math.sqrt(size));
  while (size % height !== 0) height--;
  return Math.floor(cell / size / height) * height + Math.floor(((cell % size) * height) / size);
}
