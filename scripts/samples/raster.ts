import { readFile } from "node:fs/promises";
import { type Canvas, createCanvas } from "@napi-rs/canvas";
import { getDocument } from "pdfjs-dist/legacy/build/pdf.mjs";
import { PNG } from "pngjs";
import sharp from "sharp";

/** Thin rules come out evenly when a page is drawn larger and then shrunk. */
const OVERSAMPLING = 4;
/** Fewer shades take fewer bytes, and sixteen greys keep edges smooth. A picture in colour gets a palette. */
const GREY_STEP = 17;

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

/** The number of the first page with these words. */
export async function pageSaying(path: string, words: RegExp): Promise<number> {
  const pdf = await getDocument({ data: new Uint8Array(await readFile(path)) }).promise;
  try {
    for (let number = 1; number <= pdf.numPages; number++) {
      const { items } = await (await pdf.getPage(number)).getTextContent();
      if (words.test(items.map((item) => ("str" in item ? item.str : "")).join(" "))) return number;
    }
  } finally {
    await pdf.destroy();
  }
  throw new Error(`No page of ${path} matches ${words}.`);
}

export async function smallPng(canvas: Canvas): Promise<Buffer> {
  const { width, height } = canvas;
  const rgba = canvas.getContext("2d").getImageData(0, 0, width, height).data;
  if (rgba.some((value, at) => at % 4 < 3 && value !== rgba[at - (at % 4)]))
    return sharp(canvas.toBuffer("image/png"))
      .png({ palette: true, dither: 0, compressionLevel: 9 })
      .toBuffer();
  const png = new PNG({ width, height });
  png.data.set(rgba.map((value) => Math.round(value / GREY_STEP) * GREY_STEP));
  return PNG.sync.write(png, { colorType: 0, filterType: 0, deflateStrategy: 0 });
}
