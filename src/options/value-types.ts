import { InputError } from "../core/errors.ts";
import { choiceOf, wholeNumber } from "../core/options.ts";
import { quoted } from "../core/prose.ts";
import type { Source } from "../files/source.ts";
import type { Puzzles } from "../variants/record.ts";
import { isDrawnPattern } from "./made-to-order.ts";

/** What an option's value may be. The flags, the library's checks and the recipe schema are all made from these. */
export interface ValueType<Value = unknown> {
  /** How a flag or a recipe writes it. `words` is one value on a command line, and `list` is several. */
  readonly form: "text" | "words" | "list" | "number" | "switch" | "choice" | "code";
  /** Checks a value from any caller, and returns it in its one spelling. Throws an `InputError` that blames `option`. */
  read(value: unknown, option: string): Value;
  readonly choices?: readonly string[];
  readonly range?: readonly [least: number, most: number];
  /** Whether this text is the path of one of the user's files. */
  readonly isPath?: (text: string) => boolean;
}

const isText = (value: unknown): value is string => typeof value === "string";
const isTexts = (value: unknown): boolean => Array.isArray(value) && value.every(isText);

function typeOf<Value>(
  form: ValueType["form"],
  wanted: string,
  fits: (value: unknown) => boolean,
): ValueType<Value> {
  return {
    form,
    read(value, option) {
      if (fits(value)) return value as Value;
      throw new InputError(`"${option}" should be ${wanted}, not ${described(value)}.`, option);
    },
  };
}

/** Text that the code which uses it will refuse, unless it is one of `Value`. */
export function text<Value extends string = string>(): ValueType<Value> {
  return typeOf("text", "text", isText);
}

export const TEXT = text();
export const SWITCH = typeOf<boolean>("switch", "true or false", (value) => typeof value === "boolean");
export const WORDS = typeOf<string | readonly string[]>(
  "words",
  "text, or a list of it",
  (value) => isText(value) || isTexts(value),
);
export const LIST: typeof WORDS = { ...WORDS, form: "list" };

export const FILE: typeof TEXT = { ...TEXT, isPath: () => true };
export const FILES: typeof LIST = { ...LIST, isPath: () => true };
export const NAME_OR_FILE: typeof TEXT = { ...TEXT, isPath };
export const SOURCE: ValueType<Source> = {
  ...typeOf<Source>("text", "a path, or { text }", (value) => isText(value) || isText(Object(value).text)),
  isPath: () => true,
};

export const PATTERNS: typeof WORDS = {
  ...WORDS,
  isPath: (typed) => isPath(typed) && !typed.split(",").some(isDrawnPattern),
};
export const TEXT_OR_NUMBER = typeOf<string | number>(
  "text",
  "text, such as 8..12",
  (value) => isText(value) || typeof value === "number",
);

/** A type whose values are put into one spelling, or refused if they have none. */
export function spelt<Typed>(type: ValueType<Typed>, spell: (typed: Typed) => string): ValueType<string> {
  return { form: type.form, read: (value, option) => spell(type.read(value, option)) };
}

/** Records for the library; a flag or a recipe names their files. */
export const PUZZLES: ValueType<Puzzles> = {
  ...typeOf<Puzzles>("list", "a list of records, or what read() gives", isIterable),
  isPath: () => true,
};

export const PATHS = typeOf<readonly string[]>("code", "a list of paths", isTexts);
export const SIGNAL = typeOf<AbortSignal>("code", "an AbortSignal", (value) => value instanceof AbortSignal);

export function callback<Heard>(): ValueType<(heard: Heard) => void> {
  return typeOf("code", "a function", (value) => typeof value === "function");
}

export function whole(least: number, most = Number.MAX_SAFE_INTEGER): ValueType<number> {
  // Text is let through, to be refused by the sentence that gives the range.
  const { read } = typeOf("number", "a whole number", (value) => typeof value === "number" || isText(value));
  return {
    form: "number",
    range: [least, most],
    read: (value, option) => wholeNumber(read(value, option), option, least, most),
  };
}

export function choice<const Choice extends string>(choices: readonly Choice[]): ValueType<Choice> {
  return {
    form: "choice",
    choices,
    read: (value, option) => choiceOf(TEXT.read(value, option), option, choices),
  };
}

/** Whether a value is the path of a user's own file. A built-in name has no dot or slash. */
export function isPath(value: unknown): boolean {
  return typeof value === "string" && /[./\\]/.test(value);
}

/** Whether `for await` can go through it. Text is not meant that way. */
export function isIterable(value: unknown): boolean {
  return (
    typeof value === "object" && value !== null && (Symbol.iterator in value || Symbol.asyncIterator in value)
  );
}

export function described(value: unknown): string {
  if (Array.isArray(value)) return "a list";
  if (typeof value === "object") return value === null ? "null" : "an object";
  return ["string", "number", "boolean"].includes(typeof value) ? quoted(value) : `a ${typeof value}`;
}
