import { InputError } from "../core/errors.ts";
import { isJsonObject, type Json, type JsonObject } from "../core/json.ts";
import { quoted } from "../core/prose.ts";
import { attempt, type Emit, LONGEST_PUZZLE } from "./entry.ts";
import { asTyped, bareGrid, plainSquares } from "./grids/bare-grid.ts";
import { fromFPuzzles } from "./links/f-puzzles.ts";

const RECORD_KEYS = [
  "format",
  "variant",
  "size",
  "givens",
  "clues",
  "solution",
  "level",
  "technique",
  "title",
];
const DEEPEST = 64;

export function startsJson(line: string): boolean {
  return /^\s*(\{|\[\s*($|[{"\]]))/.test(line);
}

/** Picks records out of JSON Lines or a JSON array, however it is laid out, holding only one at a time. */
export class JsonReader {
  private readonly emit: Emit;
  /** The line that opened the array being read, or 0. */
  private listLine = 0;
  private item = "";
  private itemLine = 0;
  private depth = 0;
  private deepest = 0;
  private inString = false;
  private escaped = false;

  constructor(emit: Emit) {
    this.emit = emit;
  }

  /** Whether the next line belongs to something that has been opened. */
  get open(): boolean {
    return this.itemLine > 0 || this.listLine > 0;
  }

  /** Takes a line, or a part of one if more follows. */
  push(text: string, line: number, more = false): void {
    // A record that was cut short must not swallow those on the lines after it.
    if (this.itemLine > 0 && this.itemLine < line && /^\s*\{.*"givens"/.test(text)) this.finishItem();
    let from = 0;
    for (let at = 0; at < text.length; at++) {
      const symbol = text[at];
      if (this.itemLine === 0) {
        if (symbol === "{" || symbol === '"') [this.itemLine, from] = [line, at];
        else if (this.passes(text, at, line)) continue;
        else return;
      }
      if (this.endsItem(symbol)) {
        this.keep(text.slice(from, at + 1));
        this.finishItem();
      }
    }
    if (this.itemLine === 0) return;
    this.keep(text.slice(from) + (more ? "" : "\n"));
    if (this.inString && !more) this.finishItem();
  }

  end(): void {
    if (this.itemLine > 0) this.finishItem();
    else if (this.listLine > 0) {
      this.emit({
        line: this.listLine,
        error: 'This list has no closing "]". The file may have been cut short.',
      });
    }
    this.listLine = 0;
  }

  /** Reads a character between records. False if the rest of the line is not JSON. */
  private passes(text: string, at: number, line: number): boolean {
    const symbol = text[at];
    if (symbol === "[" && this.listLine === 0) this.listLine = line;
    else if (symbol === "]" && this.listLine > 0) this.listLine = 0;
    else if (!/[\s,]/.test(symbol)) {
      const rest = text.slice(at, at + 100);
      if (!/^(#|\/\/)/.test(rest))
        this.emit({ line, error: `A record should start with "{", not ${quoted(rest)}.` });
      if (text.trimEnd().endsWith("]")) this.listLine = 0;
      return false;
    }
    return true;
  }

  private endsItem(symbol: string): boolean {
    if (this.escaped) this.escaped = false;
    else if (symbol === '"') this.inString = !this.inString;
    else if (this.inString) this.escaped = symbol === "\\";
    else if (symbol === "{" || symbol === "[") this.deepest = Math.max(this.deepest, ++this.depth);
    else if (symbol === "}" || symbol === "]") this.depth--;
    return this.depth === 0 && !this.inString;
  }

  private keep(text: string): void {
    if (this.item.length <= LONGEST_PUZZLE) this.item += text;
  }

  private finishItem(): void {
    const { item, itemLine: line, deepest } = this;
    this.item = "";
    this.itemLine = this.depth = this.deepest = 0;
    this.inString = this.escaped = false;
    const parsed = attempt(line, () => ({ value: parse(item, deepest, line) }));
    if (!("record" in parsed)) {
      this.emit(parsed);
      return;
    }
    const { value } = parsed.record;
    const wrapped = isJsonObject(value) && value.givens === undefined && value.puzzles;
    for (const each of Array.isArray(wrapped) ? wrapped : [value])
      this.emit(attempt(line, () => recordIn(each)));
  }
}

function parse(text: string, depth: number, firstLine: number): Json {
  if (text.length > LONGEST_PUZZLE || depth > DEEPEST) {
    throw new InputError("This record is too large to be a puzzle. Give each puzzle a record of its own.");
  }
  try {
    return JSON.parse(text);
  } catch (error) {
    const cause = /[“”]/.test(text)
      ? "it has curly quotes"
      : (error as Error).message.replace(/\s+/g, " ").replace(/ in JSON.*|, .*not valid JSON/, "");
    const position = Number(/ at position (\d+)/.exec((error as Error).message)?.[1] ?? 0);
    const linesDown = text.slice(0, position).trimEnd().split("\n").length - 1;
    const where = linesDown > 0 ? ` near line ${firstLine + linesDown}` : "";
    throw new InputError(
      `This record is not valid JSON${where} (${cause}). Check its quotes, commas and brackets.`,
    );
  }
}

/** Forgives what exports and hand-editing do to a record: capitals, nulls and numbers in quotes. */
function recordIn(value: Json | undefined): JsonObject {
  if (typeof value === "string") return bareGrid(value);
  if (!isJsonObject(value)) throw new InputError(`A record should be a JSON object, not ${quoted(value)}.`);
  if (value.givens === undefined && Array.isArray(value.grid) && value.grid.flat().every(isJsonObject)) {
    return fromFPuzzles(value);
  }
  const entries = Object.entries(value).flatMap(([typed, each]): [string, Json | undefined][] => {
    const key = typed.trim().toLowerCase();
    if (!RECORD_KEYS.includes(key) || (key !== typed && key in value)) return [[typed, each]];
    if (each === null || (each === "" && key !== "title")) return [];
    if (typeof each !== "string") return [[key, each]];
    if (key === "givens") return [[key, plainSquares(asTyped(each).replace(/\s/g, ""))]];
    return [[key, (key === "size" || key === "format") && /^\s*\d+\s*$/.test(each) ? Number(each) : each]];
  });
  return Object.fromEntries(entries);
}
