import type { Box, Mark, Matrix, Piece } from "../../draw/frame.ts";
import { centreOf, INCH, inset } from "../../draw/geometry.ts";
import { roundedRectangle } from "../../draw/shapes.ts";
import { type Canvas, filled, flat, type Photograph, patch } from "./canvas.ts";
import type { Wrap } from "./wrap.ts";

const TILES_ACROSS = 9;

/** The background, with the pattern of the cover puzzle's givens repeated faintly over it. */
export function ground({ wrap, palette, star }: Canvas): Piece {
  const { sheet, front } = wrap;
  const side = Math.sqrt(star.givens.length);
  const few = star.givens.replace(/[.#]/g, "").length < side * 2;
  const step = front.width / TILES_ACROSS;
  const tiles: Mark[] = [];
  for (let row = 0; row * step < sheet.height; row++) {
    for (let column = -Math.ceil(front.x / step); column <= TILES_ACROSS; column++) {
      const square = (row % side) * side + (((column % side) + side) % side);
      if (few ? (row + column) % 2 : /[.#]/.test(star.givens[square])) continue;
      const box = { x: front.x + column * step, y: row * step, width: step, height: step };
      tiles.push(roundedRectangle(inset(box, step * 0.04), step * 0.12, filled(palette.tile)));
    }
  }
  return { ...flat([patch(sheet, palette.background), ...tiles], wrap), clip: sheet };
}

/** By Exif orientation: where the stored picture's unit square goes, to stand upright. */
const UPRIGHT: Readonly<Record<number, Matrix>> = {
  1: [1, 0, 0, 1, 0, 0],
  2: [-1, 0, 0, 1, 1, 0],
  3: [-1, 0, 0, -1, 1, 1],
  4: [1, 0, 0, -1, 0, 1],
  5: [0, 1, 1, 0, 0, 0],
  6: [0, 1, -1, 0, 1, 0],
  7: [0, -1, -1, 0, 1, 1],
  8: [0, -1, 1, 0, 0, 1],
};

export interface Mounted extends Piece {
  readonly clip: Box;
  /** It covers the back and the spine too. */
  readonly wraps: boolean;
  readonly pixelsPerInch: number;
}

/** A picture that fills the front, or the whole sheet if it is nearer that shape. What is over is cropped evenly. */
export function mounted({ raster, orientation }: Photograph, { sheet, front, back }: Wrap): Mounted {
  const [a, b, c, d, e, f] = UPRIGHT[orientation] ?? UPRIGHT[1];
  const [across, down] = a === 0 ? [raster.height, raster.width] : [raster.width, raster.height];
  const frontOnly = back ? { ...sheet, x: front.x, width: sheet.width - front.x } : sheet;
  const wraps = back !== undefined && across / down > Math.sqrt(sheet.width * frontOnly.width) / sheet.height;
  const clip = wraps ? sheet : frontOnly;
  const scale = Math.max(clip.width / across, clip.height / down);
  const [width, height] = [across * scale, down * scale];
  const { x, y } = centreOf(clip);
  const matrix: Matrix = [
    a * width,
    b * height,
    c * width,
    d * height,
    x + (e - 0.5) * width,
    y + (f - 0.5) * height,
  ];
  return { content: raster, matrix, clip, wraps, pixelsPerInch: INCH / scale };
}
