// Bytes a piece at a time, so that memory stays flat however long a file is.

import * as fs from "node:fs";

/** What a file is written from: lines of text, say, or the parts of a PDF. */
export type Chunks = Iterable<string | Uint8Array> | AsyncIterable<string | Uint8Array>;

/** Where some bytes are in a file. */
export interface Span {
  readonly start: number;
  readonly end: number;
}

export const READ_PIECE = 1 << 20;
const WRITTEN_PIECE = 1 << 16;
const LONGEST_WAIT_MS = 100;

/** Joins small chunks into pieces that are worth a write. Chunks that come slowly are not kept waiting. */
export async function* inPieces(chunks: Chunks): AsyncGenerator<Buffer> {
  const held: Uint8Array[] = [];
  let [size, since] = [0, performance.now()];
  for await (const chunk of chunks) {
    held.push(typeof chunk === "string" ? Buffer.from(chunk) : chunk);
    size += chunk.length;
    if (size < WRITTEN_PIECE && performance.now() - since < LONGEST_WAIT_MS) continue;
    yield Buffer.concat(held.splice(0));
    [size, since] = [0, performance.now()];
  }
  yield Buffer.concat(held);
}

/** Part of a file, a piece at a time. A negative start counts back from its end. */
export function* partOfFile(path: string, start: number, end = Number.POSITIVE_INFINITY): Generator<Buffer> {
  const handle = fs.openSync(path, "r");
  try {
    yield* piecesOf(handle, {
      start: start < 0 ? Math.max(0, fs.fstatSync(handle).size + start) : start,
      end,
    });
  } finally {
    fs.closeSync(handle);
  }
}

/** Part of an open file, a piece at a time. It stops early if the file does. Given `room`, each piece is read into that. */
export function* piecesOf(handle: number, { start, end }: Span, room?: Buffer): Generator<Buffer> {
  for (let at = start; at < end; ) {
    const piece = room ?? Buffer.allocUnsafe(Math.min(READ_PIECE, end - at));
    const length = fs.readSync(handle, piece, 0, Math.min(piece.length, end - at), at);
    if (length === 0) return;
    yield piece.subarray(0, length);
    at += length;
  }
}
