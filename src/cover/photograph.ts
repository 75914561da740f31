import type { Box, Mark, Matrix, Raster } from "../draw/frame.ts";
import { centreOf, INCH, ORIGIN } from "../draw/geometry.ts";
import { group, image } from "../draw/shapes.ts";
import type { Wrap } from "./wrap.ts";

export interface Photograph {
  readonly raster: Raster;
  /** Exif's: how it must be turned to stand upright. */
  readonly orientation: number;
}

/** In pixels to the inch. */
const SHARP = 300;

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

export interface PlacedPhotograph {
  readonly mark: Mark;
  readonly clip: Box;
  /** It covers the back and the spine too. */
  readonly wraps: boolean;
  readonly pixelsPerInch: number;
}

/** A picture that fills the front, or the whole sheet if it is nearer that shape. What is over is cropped evenly. */
export function placedPhotograph(
  { raster, orientation }: Photograph,
  { sheet, front, back }: Wrap,
): PlacedPhotograph {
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
  const unit = { width: 1, height: 1 };
  const mark = group(
    { ...unit, marks: [image(raster, { ...ORIGIN, ...unit })] },
    { ...ORIGIN, transform: matrix, clip },
  );
  return { mark, clip, wraps, pixelsPerInch: INCH / scale };
}

export function blurWarnings({ pixelsPerInch, clip }: PlacedPhotograph): string[] {
  const has = Math.round(pixelsPerInch);
  if (has >= SHARP) return [];
  const needed = [clip.width, clip.height].map((side) => Math.ceil((side / INCH) * SHARP)).join(" × ");
  return [
    `The cover's image has ${has} pixels to the inch, and under ${SHARP} may print blurred. Use ${needed} pixels or more.`,
  ];
}
