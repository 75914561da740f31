import { InputError } from "../core/errors.ts";
import type { PuzzleRecord } from "../variants/record.ts";
import { CSV_HEADER, csvRow } from "./csv.ts";
import { BARE_VARIANTS } from "./dialects.ts";
import { linkTo } from "./links/link.ts";

/** A format with a line for each puzzle. */
export interface Writer {
  readonly header?: string;
  readonly extension: string;
  /** Throws an `InputError` if the format cannot carry the puzzle's rules. */
  line(record: PuzzleRecord): string;
}

export const WRITERS = {
  jsonl: { extension: "jsonl", line: (record) => JSON.stringify(record) },
  line: { extension: "txt", line: gridLine },
  csv: { extension: "csv", header: CSV_HEADER, line: csvRow },
  link: { extension: "txt", line: linkTo },
} satisfies Record<string, Writer>;

function gridLine({ variant, givens }: PuzzleRecord): string {
  if (BARE_VARIANTS.some((bare) => bare.variant === variant)) return givens;
  throw new InputError(`A line of digits cannot carry the rules of ${variant}. Use jsonl or csv.`, "format");
}
