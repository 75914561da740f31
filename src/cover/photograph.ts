import { type Artwork, artworkIn, pixelsPerInch, SHARP, sizeIn } from "../draw/artwork.ts";
import type { Box, Mark } from "../draw/frame.ts";
import { INCH } from "../draw/geometry.ts";
import type { Wrap } from "./wrap.ts";

export interface PlacedPhotograph {
  readonly mark: Mark;
  readonly clip: Box;
  /** It covers the back and the spine too. */
  readonly wraps: boolean;
  readonly pixelsPerInch: number;
}

/** A picture that fills the front, or the whole sheet if it is nearer that shape. What is over is cropped evenly. */
export function placedPhotograph(artwork: Artwork, { sheet, front, back }: Wrap): PlacedPhotograph {
  const { width, height } = artwork.frame;
  const frontOnly = back ? { ...sheet, x: front.x, width: sheet.width - front.x } : sheet;
  const wraps =
    back !== undefined && width / height > Math.sqrt(sheet.width * frontOnly.width) / sheet.height;
  const clip = wraps ? sheet : frontOnly;
  const mark = artworkIn(artwork, clip, { crop: true });
  return { mark, clip, wraps, pixelsPerInch: pixelsPerInch(artwork, sizeIn(artwork, clip, true).width) };
}

export function blurWarnings({ pixelsPerInch, clip }: PlacedPhotograph): string[] {
  if (pixelsPerInch >= SHARP) return [];
  const needed = [clip.width, clip.height].map((side) => Math.ceil((side / INCH) * SHARP)).join(" × ");
  return [
    `The cover's image has ${pixelsPerInch} pixels to the inch, and under ${SHARP} may print blurred. Use ${needed} pixels or more.`,
  ];
}
