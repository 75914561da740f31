import { crc32 } from "node:zlib";
import { zlibSync } from "fflate";
import type { Raster } from "../draw/frame.ts";

const SIGNATURE = Buffer.from("\x89PNG\r\n\x1a\n", "latin1");
const RGB = 2;

/** A raster that is not a JPEG, as a PNG file. Inks are turned back to light, which is all that PNG holds. */
export function pngFileOf({ width, height, channels, bytes }: Raster): Buffer {
  // Each row starts with a byte that names its filter, and 0 is none.
  const rows = new Uint8Array(height * (1 + 3 * width));
  for (let from = 0, to = 0, pixel = 0; from < bytes.length; from += channels, pixel++) {
    if (pixel % width === 0) to++;
    for (let part = 0; part < 3; part++) {
      const sample = bytes[channels === 1 ? from : from + part];
      rows[to++] = channels === 4 ? ((255 - sample) * (255 - bytes[from + 3])) / 255 : sample;
    }
  }
  const header = Buffer.from([0, 0, 0, 0, 0, 0, 0, 0, 8, RGB, 0, 0, 0]);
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
