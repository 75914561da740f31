import { join } from "node:path";
import { type Canvas, createCanvas } from "@napi-rs/canvas";
import { canvasOfPage, pageSaying } from "./raster.ts";
import { BOOKS } from "./sheets.ts";

const BOOK = join(BOOKS, "grand-tour");
/** In inches, as the recipe and its printer have them. */
const [TRIM, BLEED] = [{ width: 6, height: 9 }, 0.125];
/** Pages are found by their words, since their numbers move when the book does. */
const PAGES = [
  /How to play.*Thermo|Thermo.*How to play/,
  /Killer.*Hard.*Answer on page/,
  /Answers.*Jigsaw.*p\. \d+/,
];

/** In pixels: twice the width at which the README shows it, so that it is sharp on any screen. */
const DESK = { width: 1800, gap: 32, colour: "#dddddd", shadow: "#00000055" };

/** An example book's front cover and some of its pages, side by side on a desk. */
export async function showcase(): Promise<Canvas> {
  const { width, gap, colour, shadow } = DESK;
  const pageWidth = Math.floor((width - gap) / (PAGES.length + 1)) - gap;
  const pages = [await front(pageWidth)];
  for (const words of PAGES)
    pages.push(await canvasOfPage(`${BOOK}.pdf`, await pageSaying(`${BOOK}.pdf`, words), pageWidth));
  const canvas = createCanvas(width, pages[0].height + 2 * gap);
  const pen = canvas.getContext("2d");
  pen.fillStyle = colour;
  pen.fillRect(0, 0, canvas.width, canvas.height);
  Object.assign(pen, { shadowColor: shadow, shadowBlur: gap / 3, shadowOffsetY: gap / 9 });
  for (const [at, page] of pages.entries()) pen.drawImage(page, gap + at * (pageWidth + gap), gap);
  return canvas;
}

/** Trimmed from the right-hand end of the whole cover. */
async function front(width: number): Promise<Canvas> {
  const cover = await canvasOfPage(`${BOOK}.cover.pdf`, 1, 3 * width);
  const inch = cover.height / (TRIM.height + 2 * BLEED);
  const canvas = createCanvas(width, Math.round((width * TRIM.height) / TRIM.width));
  const [x, y] = [cover.width - (TRIM.width + BLEED) * inch, BLEED * inch];
  const pen = Object.assign(canvas.getContext("2d"), { imageSmoothingQuality: "medium" });
  pen.drawImage(cover, x, y, TRIM.width * inch, TRIM.height * inch, 0, 0, canvas.width, canvas.height);
  return canvas;
}
