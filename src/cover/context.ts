import type { Rgb } from "../draw/colour.ts";
import type { Box, Frame, GroupMark, Mark, Matrix, Point } from "../draw/frame.ts";
import { ORIGIN } from "../draw/geometry.ts";
import { IDENTITY } from "../draw/placement.ts";
import { group, type Paint, rectangle } from "../draw/shapes.ts";
import type { SymbolSet } from "../draw/symbols.ts";
import type { Design } from "../layout/design.ts";
import type { ProvedRecord } from "../variants/record.ts";
import type { CoverText } from "./cover-text.ts";
import type { Palette } from "./palette.ts";
import type { Wrap } from "./wrap.ts";

/** What every part of a cover is drawn from. */
export interface CoverContext {
  /** The book's, but with the cover's typeface. */
  readonly design: Design;
  readonly wrap: Wrap;
  readonly palette: Palette;
  readonly coverText: CoverText;
  /** The puzzle on the front. */
  readonly featured: ProvedRecord;
  /** All of the book's, with the symbols that each is printed in. */
  readonly puzzles: ReadonlyMap<ProvedRecord, SymbolSet>;
}

export function filled(rgb: Rgb): Paint {
  return { layer: "tint", role: "backdrop", fill: { rgb } };
}

export function patch(box: Box, rgb: Rgb): Mark {
  return rectangle(box, filled(rgb));
}

/** Marks that are placed on the sheet as they stand, and painted as one. */
export function flat(marks: readonly Mark[], { sheet }: Wrap): GroupMark {
  return group({ width: sheet.width, height: sheet.height, marks }, { ...ORIGIN, transform: IDENTITY });
}

/** A group, cut off at the edges of a box. */
export function clipped(mark: GroupMark, clip: Box): GroupMark {
  return group(mark.frame, { ...mark, clip });
}

/** A frame with its centre on a point, turned clockwise. */
export function turned(frame: Frame, { x, y }: Point, degrees: number): GroupMark {
  const [cos, sin] = [Math.cos, Math.sin].map(
    (ratio) => Math.round(ratio((degrees * Math.PI) / 180) * 1e4) / 1e4,
  );
  const [across, down] = [frame.width / 2, frame.height / 2];
  const matrix: Matrix = [cos, sin, -sin, cos, x - cos * across + sin * down, y - sin * across - cos * down];
  return group(frame, { ...ORIGIN, transform: matrix });
}

/** The band of colour along the foot, across a part of the sheet and down into the bleed. */
export function band({ x, width }: Box, { wrap, palette }: CoverContext): Mark {
  const { top } = wrap.band;
  return patch({ x, y: top, width, height: wrap.sheet.height - top }, palette.accent);
}
