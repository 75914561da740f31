import type { Rgb } from "../../draw/colour.ts";
import type { Box, Frame, Mark, Matrix, Piece, Point, Raster } from "../../draw/frame.ts";
import { type Paint, rectangle } from "../../draw/shapes.ts";
import type { ProvedRecord } from "../../variants/record.ts";
import type { Design } from "../design.ts";
import type { Copy } from "./copy.ts";
import type { Palette } from "./palette.ts";
import type { Wrap } from "./wrap.ts";

/** What every part of a cover is drawn from. */
export interface Canvas {
  /** The book's, but with the cover's typeface. */
  readonly design: Design;
  readonly wrap: Wrap;
  readonly palette: Palette;
  readonly copy: Copy;
  /** The puzzle on the front. */
  readonly star: ProvedRecord;
  /** Some to show on the back. */
  readonly samples: readonly ProvedRecord[];
}

/** The user's picture. `orientation` is Exif's: how it must be turned to stand upright. */
export interface Photograph {
  readonly raster: Raster;
  readonly orientation: number;
}

export function filled(rgb: Rgb): Paint {
  return { layer: "tint", role: "backdrop", fill: { rgb } };
}

export function patch(box: Box, rgb: Rgb): Mark {
  return rectangle(box, filled(rgb));
}

/** Marks that are placed on the sheet as they stand. */
export function flat(marks: readonly Mark[], { sheet }: Wrap): Piece {
  return { content: { width: sheet.width, height: sheet.height, marks }, matrix: [1, 0, 0, 1, 0, 0] };
}

/** A frame with its centre on a point, turned clockwise. */
export function turned(frame: Frame, { x, y }: Point, degrees: number): Piece {
  const [cos, sin] = [Math.cos, Math.sin].map(
    (ratio) => Math.round(ratio((degrees * Math.PI) / 180) * 1e4) / 1e4,
  );
  const [across, down] = [frame.width / 2, frame.height / 2];
  const matrix: Matrix = [cos, sin, -sin, cos, x - cos * across + sin * down, y - sin * across - cos * down];
  return { content: frame, matrix };
}

/** The height of the band of colour along the foot, which holds one line of type above the margin. */
export function bandHeight({ front }: Wrap): number {
  return 36 + 0.075 * Math.min(front.width, front.height);
}

/** The band across a part of the sheet, down into the bleed. */
export function band({ x, width }: Box, { wrap, palette }: Canvas): Mark {
  const y = wrap.front.y + wrap.front.height - bandHeight(wrap);
  return patch({ x, y, width, height: wrap.sheet.height - y }, palette.accent);
}
