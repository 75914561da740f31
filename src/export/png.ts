import { crc32 } from "node:zlib";
import { renderAsync } from "@resvg/resvg-js";

/** The signature and the header chunk, which must come first. */
const HEAD_BYTES = 33;
const INCHES_PER_METRE = 1000 / 25.4;

/** Rasterises one of our SVGs. With `dpi`, the file says how large it prints. */
export async function pngOf(svg: string, pixels: number, dpi?: number): Promise<Buffer> {
  const image = await renderAsync(svg, {
    fitTo: { mode: "width", value: pixels },
    background: "#ffffff",
    font: { loadSystemFonts: false },
  });
  const png = image.asPng();
  return dpi
    ? Buffer.concat([png.subarray(0, HEAD_BYTES), densityChunk(dpi), png.subarray(HEAD_BYTES)])
    : png;
}

/** Its length, its name, pixels per metre across and down, 1 for "metres", and a checksum. */
function densityChunk(dpi: number): Buffer {
  const chunk = Buffer.alloc(21);
  chunk.writeUInt32BE(9, 0);
  chunk.write("pHYs", 4);
  for (const at of [8, 12]) chunk.writeUInt32BE(Math.round(dpi * INCHES_PER_METRE), at);
  chunk[16] = 1;
  chunk.writeUInt32BE(crc32(chunk.subarray(4, 17)), 17);
  return chunk;
}
