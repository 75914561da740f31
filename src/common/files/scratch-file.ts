import { randomBytes } from "node:crypto";
import * as fs from "node:fs";
import { join } from "node:path";
import { piecesOf, READ_PIECE, type Span } from "./pieces.ts";

/**
 * Holds a job's output until all of it is made. Its name is removed as soon as it is open, so the system frees it
 * however the process ends, and Ctrl-C needs no handler.
 */
export class ScratchFile {
  private readonly handle: number;
  private size = 0;

  constructor(folder: string) {
    const path = temporaryName(folder);
    this.handle = fs.openSync(path, "wx+", 0o600);
    fs.unlinkSync(path);
  }

  append(bytes: Uint8Array): Span {
    const start = this.size;
    fs.writeFileSync(this.handle, bytes);
    this.size += bytes.length;
    return { start, end: this.size };
  }

  /** Each piece overwrites the last. New ones would pile up, since nothing prompts a collection while a file is copied. */
  *read(spans: readonly Span[]): Generator<Buffer> {
    const room = Buffer.allocUnsafe(READ_PIECE);
    for (const span of spans) yield* piecesOf(this.handle, span, room);
  }

  close(): void {
    fs.closeSync(this.handle);
  }
}

/** Unique, so that two runs can share a folder. */
export function temporaryName(folder: string): string {
  return join(folder, `.sudoku-pack-${randomBytes(6).toString("hex")}.tmp`);
}
