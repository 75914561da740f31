import type { Control, GenerateOptions } from "../api/generate.ts";
import { InputError } from "../core/errors.ts";
import { didYouMean, quoted } from "../core/prose.ts";
import type { PuzzleOptions } from "../generate/plan.ts";
import type { OutputOptions } from "../print/output.ts";
import type { DesignOptions } from "../templates/layout-options.ts";

/*
 * Callers in plain JavaScript have no compiler to catch a misspelt option or a value of the wrong type, so each
 * public function checks both first. Ranges and choices are left to the code that uses the value.
 */

type Kind = readonly [wanted: string, fits: (value: unknown) => boolean];

/** The kind of every option of a function. */
export type Kinds<Options> = Readonly<Record<keyof Options, Kind>>;

const isText = (value: unknown): boolean => typeof value === "string";
const isTexts = (value: unknown): boolean => Array.isArray(value) && value.every(isText);

export const TEXT: Kind = ["text", isText];
export const TEXTS: Kind = ["a list of paths", isTexts];
export const TEXT_OR_TEXTS: Kind = ["text, or a list of it", (value) => isText(value) || isTexts(value)];
export const FLAG: Kind = ["true or false", (value) => typeof value === "boolean"];
export const CALLBACK: Kind = ["a function", (value) => typeof value === "function"];
export const SIGNAL: Kind = ["an AbortSignal", (value) => value instanceof AbortSignal];
export const SOURCE: Kind = ["a path, or { text }", (value) => isText(value) || isText(Object(value).text)];
/** Text is let through, to be refused by the sentence that gives the range. */
export const NUMBER: Kind = ["a whole number", (value) => typeof value === "number" || isText(value)];
export const PUZZLES: Kind = ["a list of records, or what read() gives", isIterable];

export const CONTROL: Kinds<Control> = { signal: SIGNAL, onProgress: CALLBACK };

export const CHOOSING: Kinds<Omit<PuzzleOptions, "count" | "start">> = {
  variant: TEXT,
  size: NUMBER,
  level: TEXT_OR_TEXTS,
  seed: TEXT,
  symmetry: TEXT,
  clues: NUMBER,
  edition: NUMBER,
  jobs: NUMBER,
};

export const GENERATING: Kinds<GenerateOptions> = {
  ...CHOOSING,
  ...CONTROL,
  count: NUMBER,
  start: NUMBER,
  avoid: PUZZLES,
};

export const DESIGN: Kinds<DesignOptions> = {
  paper: TEXT,
  printer: TEXT,
  stock: TEXT,
  template: TEXT,
  language: TEXT,
  symbols: TEXT,
  largePrint: FLAG,
  booklet: FLAG,
  font: TEXT,
  boldFont: TEXT,
};

export const OUTPUT: Kinds<OutputOptions> = {
  ...DESIGN,
  ...CONTROL,
  title: TEXT,
  perPage: NUMBER,
  key: TEXT,
  keyPerPage: NUMBER,
  hints: FLAG,
  guide: FLAG,
  order: TEXT,
  qr: FLAG,
  out: TEXT,
  puzzles: TEXT,
  inputs: TEXTS,
  dryRun: FLAG,
  format: TEXT,
  width: TEXT,
};

/** Refuses an option that is unknown or of the wrong type. One that is `undefined` counts as left out. */
export function checkOptions<Options extends object>(options: Options, kinds: Kinds<NoInfer<Options>>): void {
  if (typeof options !== "object" || options === null || Array.isArray(options)) {
    throw new InputError(`The options should be an object, not ${shown(options)}.`);
  }
  const known = new Map<string, Kind>(Object.entries(kinds));
  for (const [option, value] of Object.entries(options)) {
    if (value === undefined) continue;
    const kind = known.get(option);
    if (!kind) {
      const advice = didYouMean(option, [...known.keys()]) || " Leave it out.";
      throw new InputError(`This function has no option called ${quoted(option)}.${advice}`, option);
    }
    const [wanted, fits] = kind;
    if (!fits(value)) throw new InputError(`"${option}" should be ${wanted}, not ${shown(value)}.`, option);
  }
}

/** Whether `for await` can go through it. Text is not meant that way. */
export function isIterable(value: unknown): boolean {
  return (
    typeof value === "object" && value !== null && (Symbol.iterator in value || Symbol.asyncIterator in value)
  );
}

function shown(value: unknown): string {
  if (Array.isArray(value)) return "a list";
  if (typeof value === "object") return value === null ? "null" : "an object";
  return ["string", "number", "boolean"].includes(typeof value) ? quoted(value) : `a ${typeof value}`;
}
