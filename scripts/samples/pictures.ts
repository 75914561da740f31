import { mkdir, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { type Canvas, createCanvas, loadImage } from "@napi-rs/canvas";
import { generate, list, makePack, type PackOptions, render } from "../../src/index.ts";
import { variantsNamed } from "../../src/variants/catalogue.ts";
import { coverDesigns } from "./cover-designs.ts";
import { canvasOfPage, smallPng } from "./raster.ts";
import { announce, BOOKS, ROOT, SAMPLES } from "./sheets.ts";

const IMAGES = join(ROOT, "docs", "images");
const SOURCES = join(SAMPLES, "pictured");
const SEED = "docs";
const COMBINATION = "diagonal+thermo";

/** In pixels: twice the width at which the README shows it, so that it is sharp on any screen. */
const STRIP = { width: 1800, gap: 36, desk: "#dddddd", shadow: "#00000055" };

/** Remakes docs/images/. The example books must have been made. */
export async function makePictures(): Promise<void> {
  await mkdir(SOURCES);
  const variants = new Set(list().flatMap(({ variant }) => (variant.includes("+") ? [] : [variant])));
  for (const variant of [...variants, COMBINATION])
    await save(variant.replace("+", "-"), await grid(variant));
  const words = join(SOURCES, "words.txt");
  await writeFile(words, "algorithm\n");
  await save("word-sudoku", await grid("classic", words));
  await save("cover", await canvasOfPage(join(BOOKS, "grand-tour.cover.pdf"), 1, 900));
  await save("cover-designs", await coverDesigns(SOURCES));
  await save("pages", await strip());
}

async function save(name: string, picture: Canvas): Promise<void> {
  const path = join(IMAGES, `${name}.png`);
  await writeFile(path, smallPng(picture));
  announce([path]);
}

async function grid(variant: string, words?: string): Promise<Canvas> {
  const { files } = await render(generate({ variant, count: 1, seed: SEED, edition: 2, words }), {
    format: "png",
    key: "none",
    width: variantsNamed(variant).some(({ side }) => side) ? "720px" : "400px",
    out: join(SOURCES, variant),
  });
  const image = await loadImage(await readFile(files[0]));
  const canvas = createCanvas(image.width, image.height);
  canvas.getContext("2d").drawImage(image, 0, 0);
  return canvas;
}

/** Three pages lying side by side on a desk. */
async function strip(): Promise<Canvas> {
  const { width, gap, desk, shadow } = STRIP;
  const pageWidth = (width - 4 * gap) / 3;
  const classic = await pack("classic", { level: "easy..hard", count: 12, perPage: 6 });
  const variant = await pack("variant", { variant: "samurai", count: 1, perPage: 1 });
  const pages = [
    await canvasOfPage(classic, 1, pageWidth),
    await canvasOfPage(variant, 1, pageWidth),
    await canvasOfPage(classic, 3, pageWidth),
  ];
  const canvas = createCanvas(width, pages[0].height + 2 * gap);
  const pen = canvas.getContext("2d");
  pen.fillStyle = desk;
  pen.fillRect(0, 0, canvas.width, canvas.height);
  Object.assign(pen, { shadowColor: shadow, shadowBlur: gap / 3, shadowOffsetY: gap / 9 });
  for (const [at, page] of pages.entries()) pen.drawImage(page, gap + at * (pageWidth + gap), gap);
  return canvas;
}

async function pack(name: string, options: Omit<PackOptions, "format">): Promise<string> {
  const out = join(SOURCES, `${name}.pdf`);
  await makePack({ ...options, title: "Winter Puzzles", seed: SEED, edition: 2, out });
  return out;
}
