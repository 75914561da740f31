import { crc32 } from "node:zlib";
import { unzlibSync, zlibSync } from "fflate";
import type { Raster } from "../draw/frame.ts";

const SIGNATURE = Buffer.from("\x89PNG\r\n\x1a\n", "latin1");
const RGBA = 6;

/** A raster that is not a JPEG, as a PNG file. Inks are turned back to light, which is all that PNG holds. */
export function pngFileOf({ width, height, channels, bytes, holes }: Raster): Buffer {
  const samples = unzlibSync(bytes);
  const rows = new Uint8Array(height * (1 + 4 * width));
  for (let row = 0, from = 0, to = 0; row < height; row++) {
    // Each row starts with a byte that names its filter, and 0 is none.
    to++;
    for (let column = 0; column < width; column++, from += channels) {
      for (let part = 0; part < 3; part++) {
        const sample = samples[channels === 1 ? from : from + part];
        rows[to++] = channels === 4 ? ((255 - sample) * (255 - samples[from + 3])) / 255 : sample;
      }
      const eight = holes?.[row * Math.ceil(width / 8) + (column >> 3)] ?? 0;
      rows[to++] = eight & (0x80 >> (column & 7)) ? 0 : 255;
    }
  }
  const header = Buffer.from([0, 0, 0, 0, 0, 0, 0, 0, 8, RGBA, 0, 0, 0]);
  header.writeUInt32BE(width, 0);
  header.writeUInt32BE(height, 4);
  const chunks = [pngChunk("IHDR", header), pngChunk("IDAT", zlibSync(rows, { level: 1 })), pngChunk("IEND")];
  return Buffer.concat([SIGNATURE, ...chunks]);
}

/** Its length, its name, its data and a checksum. */
export function pngChunk(name: string, data: Uint8Array = new Uint8Array()): Buffer {
  const chunk = Buffer.alloc(data.length + 12);
  chunk.writeUInt32BE(data.length, 0);
  chunk.write(name, 4);
  chunk.set(data, 8);
  chunk.writeUInt32BE(crc32(chunk.subarray(4, -4)), data.length + 8);
  return chunk;
}
