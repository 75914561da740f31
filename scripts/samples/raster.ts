import { readFile } from "node:fs/promises";
import { type Canvas, createCanvas } from "@napi-rs/canvas";
import { getDocument } from "pdfjs-dist/legacy/build/pdf.mjs";
import { PNG } from "pngjs";

/** Thin rules come out evenly when a page is drawn larger and then shrunk. */
const OVERSAMPLING = 4;
/** Fewer shades take fewer bytes. Sixteen greys keep edges smooth, but colours need more to keep their hue. */
const GREY = { colorType: 0, step: 17 } as const;
const COLOUR = { colorType: 2, step: 5 } as const;

export async function canvasOfPage(path: string, number: number, width: number): Promise<Canvas> {
  const pdf = await getDocument({ data: new Uint8Array(await readFile(path)) }).promise;
  const page = await pdf.getPage(number);
  const viewport = page.getViewport({ scale: (OVERSAMPLING * width) / page.view[2] });
  const large = createCanvas(Math.round(viewport.width), Math.floor(viewport.height));
  await page.render({ canvas: large, viewport }).promise;
  await pdf.destroy();
  const canvas = createCanvas(width, Math.round(large.height / OVERSAMPLING));
  const pen = Object.assign(canvas.getContext("2d"), { imageSmoothingQuality: "medium" });
  pen.drawImage(large, 0, 0, canvas.width, canvas.height);
  return canvas;
}

export function smallPng(canvas: Canvas): Buffer {
  const { width, height } = canvas;
  const rgba = canvas.getContext("2d").getImageData(0, 0, width, height).data;
  const isGrey = rgba.every((value, at) => at % 4 === 3 || value === rgba[at - (at % 4)]);
  const { colorType, step } = isGrey ? GREY : COLOUR;
  const png = new PNG({ width, height });
  png.data.set(rgba.map((value) => Math.round(value / step) * step));
  return PNG.sync.write(png, { colorType, filterType: 0, deflateStrategy: 0 });
}
