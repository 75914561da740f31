import { renderAsync } from "@resvg/resvg-js";
import { pngChunk } from "./png-file.ts";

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

/** Pixels per metre across and down, and 1 for "metres". */
function densityChunk(dpi: number): Buffer {
  const data = Buffer.alloc(9, 1);
  for (const at of [0, 4]) data.writeUInt32BE(Math.round(dpi * INCHES_PER_METRE), at);
  return pngChunk("pHYs", data);
}
