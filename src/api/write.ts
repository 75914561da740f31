import { once } from "node:events";
import { finished } from "node:stream/promises";
import { type Files, STANDARD_STREAM, writingFiles } from "../files/output-files.ts";
import type { Writer } from "../formats/writers.ts";
import { filesBehind, type Puzzles } from "../input/read.ts";
import { checkOptions, SIGNAL, TEXT, TEXTS } from "../options/kinds.ts";
import { DATA_FORMATS, type DataFormat, formatOf } from "../print/format.ts";

export interface WriteOptions {
  /** Default: `jsonl`, unless `out` ends in `.csv`. */
  readonly format?: DataFormat;
  /** A file, or `-` for standard output, which is the default. */
  readonly out?: string;
  /** Files that must not be overwritten, beside those that the puzzles are read from. */
  readonly inputs?: readonly string[];
  readonly signal?: AbortSignal;
}

/** Lines are sent once there is this much text, or once they have waited this long. */
const CHUNK_LENGTH = 65_536;
const LONGEST_WAIT_MS = 100;

/** Streams records from `generate` or `read` as they are, proving nothing. Gives how many were written. */
export async function write(puzzles: Puzzles, options: WriteOptions = {}): Promise<number> {
  checkOptions(options, { format: TEXT, out: TEXT, inputs: TEXTS, signal: SIGNAL });
  const { out = STANDARD_STREAM, inputs = [], signal } = options;
  const writer = await writerFor(formatOf(options, DATA_FORMATS));
  return writingFiles({ inputs: [...inputs, ...filesBehind(puzzles)], signal }, (files) => {
    files.claim(out, "out");
    return writeLines(puzzles, writer, files, out, { signal });
  });
}

export async function writerFor(format: DataFormat): Promise<Writer> {
  return (await import("../formats/writers.ts")).WRITERS[format];
}

/** With `whole`, nothing is sent until the last puzzle has come, since a pipe cannot take anything back. */
export async function writeLines(
  puzzles: Puzzles,
  writer: Writer,
  files: Files,
  path: string,
  { signal, whole = false }: { readonly signal?: AbortSignal; readonly whole?: boolean },
): Promise<number> {
  const stream = files.stream(path);
  if (whole) stream.cork();
  let text = writer.header ? `${writer.header}\n` : "";
  let sent = performance.now();
  let count = 0;
  for await (const record of puzzles) {
    text += `${writer.line(record)}\n`;
    count++;
    if (text.length < CHUNK_LENGTH && performance.now() - sent < LONGEST_WAIT_MS) continue;
    signal?.throwIfAborted();
    if (stream.errored) throw stream.errored;
    if (!stream.write(text) && !whole) await once(stream, "drain", { signal });
    text = "";
    sent = performance.now();
  }
  await finished(stream.end(text));
  return count;
}
