import { createHash, type Hash } from "node:crypto";
import type { Font, Subset } from "fontkit";
import PDFDocument from "pdfkit";
import { packed } from "../../../common/draw/packing.ts";

/* The parts of pdfkit that its published types leave out. Every cast is in this file. */

export type Dictionary = Record<string, unknown>;

/** An object in PDF's own syntax. */
export interface Verbatim {
  readonly [Symbol.toStringTag]: string;
  toString(): string;
}

export interface Reference {
  readonly data: Dictionary;
  /** The stream's chunks, until it is finalized. */
  buffer: Uint8Array[];
  end(chunk?: Uint8Array): void;
  finalize(): void;
  /** As other objects refer to it. */
  toString(): string;
}

export interface EmbeddedFont {
  /** Its name among a page's resources. */
  readonly id: string;
  /** Its `glyphs` are those of the font, by their ids in the subset. */
  readonly subset: Subset & { readonly glyphs: number[] };
  /** By glyph of the subset: thousandths of an em, and the characters that it stands for. */
  readonly widths: number[];
  readonly unicode: number[][];
  ref(): Reference;
}

export interface Outline {
  addItem(title: string): Outline;
}

export interface Kit {
  readonly page: {
    readonly dictionary: Reference;
    readonly resources: Reference;
    write(chunk: Uint8Array): void;
  };
  readonly outline: Outline;
  readonly _root: Reference;
  readonly _font: EmbeddedFont;
  ref(data?: Dictionary | Verbatim): Reference;
  font(font: Font): void;
  addPage(options: { size: [number, number] }): void;
  /** What has been written since the last time. */
  taken(): Uint8Array[];
  end(): void;
}

/** How pdfkit's bytes leave it. */
interface Outlet {
  _offset: number;
  /** Text is a line, a byte to a character. */
  _write(data: Uint8Array | string): void;
  read(): Uint8Array | null;
}

const ID_DIGITS = 32;

/**
 * A document with no default font, whose streams are compressed in the same way on every version of Node.
 * Its /ID is the prefix, and then a hash of all that comes before the trailer.
 */
export function openKit(options: Dictionary, idPrefix = ""): Kit {
  const settings = { ...options, autoFirstPage: false, compress: false, font: null };
  const kit = new PDFDocument(settings as unknown as PDFKit.PDFDocumentOptions) as unknown as Kit & Outlet;
  const newReference = kit.ref.bind(kit);
  kit.ref = (data) => Object.assign(newReference(data), { finalize: compressAndFinalize });
  const hash = createHash("sha256");
  const { take, flush } = diverted(kit, hash);
  kit.taken = take;
  // pdfkit reads this as it writes the trailer. Its own hashes only the title and the like, which files can share.
  return Object.defineProperty(kit, "_id", {
    get: (): Buffer => {
      flush();
      return Buffer.from(`${idPrefix}${hash.copy().digest("hex")}`.slice(0, ID_DIGITS), "hex");
    },
  });
}

/** Gathers lines as text. pdfkit would make each one an array of its own, and queue it in a stream. */
function diverted(outlet: Outlet, hash: Hash): { take(): Uint8Array[]; flush(): void } {
  const chunks: Uint8Array[] = [];
  // The file's header is already queued. From Node 26, each read gives only one of its chunks.
  for (let chunk = outlet.read(); chunk; chunk = outlet.read()) chunks.push(chunk);
  let lines = "";
  const add = (chunk: Uint8Array): void => {
    hash.update(chunk);
    chunks.push(chunk);
  };
  const flush = (): void => {
    if (lines) add(Buffer.from(lines, "latin1"));
    lines = "";
  };
  outlet._write = (data) => {
    const piece = data instanceof Uint8Array ? data : `${data}\n`;
    outlet._offset += piece.length;
    if (typeof piece === "string") lines += piece;
    else {
      flush();
      add(piece);
    }
  };
  const take = (): Uint8Array[] => {
    flush();
    return chunks.splice(0);
  };
  return { take, flush };
}

function compressAndFinalize(this: Reference): void {
  if (this.buffer.length > 0 && !this.data.Filter) {
    this.buffer = [packed(Buffer.concat(this.buffer))];
    this.data.Filter = "FlateDecode";
  }
  (Object.getPrototypeOf(this) as Reference).finalize.call(this);
}

/** pdfkit writes a plain string as a name, and a boxed one as text. */
export function textValue(text: string): object {
  return Object(text);
}

/** pdfkit writes an object of a kind that it does not know as it stands. */
export function verbatim(syntax: string): Verbatim {
  return { [Symbol.toStringTag]: "Verbatim", toString: (): string => syntax };
}
