import { InputError } from "../core/errors.ts";
import type { JsonObject } from "../core/json.ts";

/** What a reader makes of the text that starts at a line. A record is yet to be validated. */
export type Entry =
  | { readonly line: number; readonly record: JsonObject }
  | { readonly line: number; readonly error: string }
  /** Words that hold no puzzle, such as a heading. */
  | { readonly line: number; readonly aside: string };

export type Emit = (entry: Entry) => void;

/** Makes an entry of a record or of the reason why there is none, so that one fault does not hide the rest. */
export function attempt(line: number, read: () => JsonObject): Entry {
  try {
    return { line, record: read() };
  } catch (error) {
    if (error instanceof InputError) return { line, error: error.message };
    throw error;
  }
}

/** No puzzle comes near this many characters, in any format. */
export const LONGEST_PUZZLE = 1_000_000;
