import { isUtf8 } from "node:buffer";

type Encoding = "utf-8" | "utf-16le" | "utf-16be";

/** Enough bytes to tell UTF-16 that has no byte order mark from other text. */
const SAMPLE_BYTES = 256;

/** Windows-1252 from 0x80 to 0x9F, where it parts from Latin-1. Some Node versions decode it as Latin-1. */
const WINDOWS_1252 = "€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ";

/** The text of a file however it was saved, with `\n` for line ends and no byte order marks. */
export function decode(bytes: Uint8Array): string {
  return new Decoder().push(bytes, true);
}

/** The same as `decode`, piece by piece. */
export async function* decodeStream(chunks: AsyncIterable<Uint8Array>): AsyncGenerator<string> {
  const decoder = new Decoder();
  for await (const chunk of chunks) yield decoder.push(chunk, false);
  yield decoder.push(new Uint8Array(), true);
}

/** Joining files leaves byte order marks in the middle, and old DOS editors end a file with Ctrl-Z. */
export function plainLines(text: string): string {
  return text
    .replace(/\r{0,2}\n|\r/g, "\n")
    .replaceAll("\ufeff", "")
    .replaceAll("\x1a", "");
}

class Decoder {
  private encoding: Encoding | undefined;
  /** Bytes that cannot be decoded until more arrive. */
  private held: Buffer = Buffer.alloc(0);
  /** Whether the last piece ended in a carriage return, which may be half of a line end. */
  private afterReturn = false;

  push(chunk: Uint8Array, last: boolean): string {
    const bytes = Buffer.concat([this.held, chunk]);
    if (last || bytes.length >= SAMPLE_BYTES || bytes.includes("\n")) this.encoding ??= encodingOf(bytes);
    const ready = last ? bytes.length : wholeCharacters(bytes, this.encoding);
    this.held = bytes.subarray(ready);
    if (ready === 0) return "";
    const text = textOf(bytes.subarray(0, ready), this.encoding);
    const skipped = this.afterReturn && text.startsWith("\n") ? 1 : 0;
    this.afterReturn = text.endsWith("\r");
    return plainLines(text.slice(skipped));
  }
}

function encodingOf(bytes: Buffer): Encoding {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return "utf-16le";
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return "utf-16be";
  // In UTF-16, every digit and Latin letter has a zero byte, always on the same side.
  const sample = bytes.subarray(0, SAMPLE_BYTES);
  const [even, odd] = [0, 1].map((side) => sample.filter((byte, at) => byte === 0 && at % 2 === side).length);
  if (Math.abs(even - odd) <= sample.length / 8) return "utf-8";
  return odd > even ? "utf-16le" : "utf-16be";
}

/** How many of the bytes can be decoded without cutting a character in two. */
function wholeCharacters(bytes: Buffer, encoding: Encoding | undefined): number {
  if (encoding === undefined) return 0;
  if (encoding !== "utf-8") {
    const end = bytes.length - (bytes.length % 2);
    const highByte = bytes[encoding === "utf-16le" ? end - 1 : end - 2];
    return (highByte & 0xfc) === 0xd8 ? end - 2 : end;
  }
  for (let end = bytes.length - 1; end >= bytes.length - 3 && bytes[end] >= 0x80; end--) {
    if (bytes[end] >= 0xc0) return end;
  }
  return bytes.length;
}

function textOf(bytes: Buffer, encoding: Encoding | undefined): string {
  if (encoding !== "utf-8") return new TextDecoder(encoding).decode(bytes);
  if (isUtf8(bytes)) return bytes.toString();
  // Line by line, so that where the pieces happen to be cut makes no difference to a file of mixed origin.
  return bytes.toString("latin1").replace(/[^\r\n]+/g, (line) => {
    const raw = Buffer.from(line, "latin1");
    if (isUtf8(raw)) return raw.toString();
    return line.replace(/[\x80-\x9f]/g, (symbol) => WINDOWS_1252[symbol.charCodeAt(0) - 0x80]);
  });
}
