import { zlibSync } from "fflate";
import type { Font, Subset } from "fontkit";
import PDFDocument from "pdfkit";

/* The parts of pdfkit that its published types leave out. Every cast is in this file. */

export type Dictionary = Record<string, unknown>;

export interface Reference {
  readonly data: Dictionary;
  /** The stream's chunks, until it is finalized. */
  buffer: Uint8Array[];
  end(chunk?: Uint8Array): void;
  finalize(): void;
}

export interface EmbeddedFont {
  /** Its name among a page's resources. */
  readonly id: string;
  readonly subset: Subset;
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
  ref(data?: Dictionary): Reference;
  font(font: Font): void;
  addPage(options: { size: [number, number] }): void;
  /** How many bytes have been written and not yet read. */
  readonly readableLength: number;
  read(size: number): Uint8Array;
  end(): void;
}

/** Page streams are so repetitive that harder searching gains little. */
const EFFORT = { level: 1, mem: 2 } as const;

/** A document with no default font, whose streams fflate compresses: Node's zlib differs between versions. */
export function openKit(options: Dictionary): Kit {
  const settings = { ...options, autoFirstPage: false, compress: false, font: null };
  const kit = new PDFDocument(settings as unknown as PDFKit.PDFDocumentOptions) as unknown as Kit;
  const newReference = kit.ref.bind(kit);
  kit.ref = (data) => Object.assign(newReference(data), { finalize: compressAndFinalize });
  return kit;
}

function compressAndFinalize(this: Reference): void {
  if (this.buffer.length > 0 && !this.data.Filter) {
    this.buffer = [zlibSync(Buffer.concat(this.buffer), EFFORT)];
    this.data.Filter = "FlateDecode";
  }
  (Object.getPrototypeOf(this) as Reference).finalize.call(this);
}

/** pdfkit writes a plain string as a name, and a boxed one as text. */
export function textValue(text: string): object {
  return Object(text);
}

/** A name, for the information dictionary, where pdfkit would turn a string into text. */
export function nameValue(name: string): object {
  return { [Symbol.toStringTag]: "Name", toString: (): string => `/${name}` };
}
