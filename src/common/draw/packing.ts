// Compresses with zlib as WebAssembly. Node's own zlib gives different bytes from one version to the next, and
// one written in JavaScript takes three times as long over a book.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { WorkError } from "../errors.ts";

/** The package's exports. A stream and a buffer are both addresses in its memory. */
interface Zlib {
  readonly memory: { readonly buffer: ArrayBuffer };
  malloc(length: number): number;
  free(buffer: number): void;
  deflate_new(): number;
  deflate_init(stream: number, level: number): number;
  /** Gives zlib's status in the top byte, and below that how many bytes it wrote. */
  deflate_process(
    stream: number,
    from: number,
    length: number,
    to: number,
    room: number,
    flush: number,
  ): number;
  deflate_last_consumed(stream: number): number;
  deflate_end(stream: number): number;
}

/** Node has it, but its types come only with a browser's. */
declare const WebAssembly: {
  Module: new (code: Uint8Array) => object;
  Instance: new (module: object) => { exports: Zlib };
};

const CODE = "zlib-streams/zlib-streams.wasm";
const [NO_FLUSH, FINISH, STREAM_END] = [0, 4, 1];
/** Harder searching makes a file a little smaller, and takes longer. */
const LEVEL = 3;
/** The most bytes that go into zlib's memory at a time, or come out. */
const PIECE = 1 << 16;

let compiled: object | undefined;
let shared: Zlib | undefined;

function newZlib(): Zlib {
  compiled ??= new WebAssembly.Module(readFileSync(createRequire(import.meta.url).resolve(CODE)));
  try {
    return new WebAssembly.Instance(compiled).exports;
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    // Node reserves 10 GB of addresses for each instance, though it uses next to none.
    throw new WorkError(
      "This system limits virtual memory. Set NODE_OPTIONS=--disable-wasm-trap-handler, and run this again.",
    );
  }
}

/** Bytes in zlib's format, which a PDF calls FlateDecode. */
export function packed(bytes: Uint8Array): Uint8Array {
  shared ??= newZlib();
  const packer = new Packer(bytes.length, shared);
  packer.add(bytes);
  return packer.end();
}

/** Packs a known number of bytes as they come. It has a zlib of its own, so that one left unfinished leaks nothing. */
export class Packer {
  private readonly zlib: Zlib;
  private readonly stream: number;
  /** A piece going in, and after it a piece coming out. */
  private readonly buffer: number;
  private readonly bytes: Uint8Array;
  private length = 0;

  constructor(count: number, zlib = newZlib()) {
    // More than packing can come to. The part that is never written takes no memory, and nothing is copied twice.
    this.bytes = new Uint8Array(Math.ceil(count * 1.5) + 1024);
    this.zlib = zlib;
    this.buffer = zlib.malloc(2 * PIECE);
    this.stream = zlib.deflate_new();
    zlib.deflate_init(this.stream, LEVEL);
  }

  add(bytes: Uint8Array): void {
    for (let at = 0; at < bytes.length; at += this.zlib.deflate_last_consumed(this.stream))
      this.deflate(bytes.subarray(at, at + PIECE), NO_FLUSH);
  }

  end(): Uint8Array {
    while (this.deflate(new Uint8Array(), FINISH) !== STREAM_END);
    this.zlib.deflate_end(this.stream);
    this.zlib.free(this.buffer);
    return this.bytes.subarray(0, this.length);
  }

  /** Offers zlib a piece, keeps what comes out, and gives its status. */
  private deflate(piece: Uint8Array, flush: number): number {
    const { zlib, stream, buffer } = this;
    new Uint8Array(zlib.memory.buffer, buffer).set(piece);
    const result = zlib.deflate_process(stream, buffer, piece.length, buffer + PIECE, PIECE, flush);
    const [status, written] = [result >> 24, result & 0xffffff];
    if (status < 0) throw new Error(`zlib failed with status ${status}.`);
    this.bytes.set(new Uint8Array(zlib.memory.buffer, buffer + PIECE, written), this.length);
    this.length += written;
    return status;
  }
}
