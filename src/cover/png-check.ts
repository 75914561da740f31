import { inflateSync } from "node:zlib";

const FIRST_CHUNK = 8;
/** A chunk is its length, its type, its data and a checksum. */
const CHUNK_OVERHEAD = 12;
const CHANNELS_BY_COLOUR_TYPE: Readonly<Record<number, number>> = { 0: 1, 2: 3, 3: 1, 4: 2, 6: 4 };

/** The passes over an image: the first column and row of each, and its steps across and down. */
const ONE_PASS = [[0, 0, 1, 1]];
const INTERLACED = [
  [0, 0, 8, 8],
  [4, 0, 8, 8],
  [0, 4, 4, 8],
  [2, 0, 4, 4],
  [0, 2, 2, 4],
  [1, 0, 2, 2],
  [0, 1, 1, 2],
];

/**
 * Throws unless a PNG holds just as many pixels as it claims. The decoder takes that on trust: it makes up those
 * that are missing, and unpacks any surplus without limit.
 */
export function checkPng(bytes: Buffer, checkSize: (width: number, height: number) => void): void {
  const [header, ...others] = chunksOf(bytes, "IHDR");
  if (others.length > 0) throw new Error("Two headers");
  const [width, height] = [header.readUInt32BE(0), header.readUInt32BE(4)];
  checkSize(width, height);
  const [depth, colourType, , , interlaced] = header.subarray(8);
  if (depth > 16) throw new Error("No such depth");
  const bitsPerPixel = depth * CHANNELS_BY_COLOUR_TYPE[colourType];

  let expected = 0;
  for (const [left, top, across, down] of interlaced ? INTERLACED : ONE_PASS) {
    const [columns, rows] = [Math.ceil((width - left) / across), Math.ceil((height - top) / down)];
    // Each row starts with a byte that names its filter.
    if (columns > 0) expected += rows * (1 + Math.ceil((columns * bitsPerPixel) / 8));
  }
  const unpacked = inflateSync(Buffer.concat(chunksOf(bytes, "IDAT")), { maxOutputLength: expected });
  if (unpacked.length < expected) throw new Error("Too few pixels");
}

function chunksOf(bytes: Buffer, type: string): Buffer[] {
  const found: Buffer[] = [];
  for (let at = FIRST_CHUNK; at + CHUNK_OVERHEAD <= bytes.length; ) {
    const length = bytes.readUInt32BE(at);
    if (bytes.toString("latin1", at + 4, at + 8) === type)
      found.push(bytes.subarray(at + 8, at + 8 + length));
    at += length + CHUNK_OVERHEAD;
  }
  return found;
}
