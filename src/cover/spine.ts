import type { Box, Mark } from "../draw/frame.ts";
import { centreOf } from "../draw/geometry.ts";
import type { Type } from "../draw/typeface.ts";
import { type CoverContext, turned } from "./context.ts";
import { SMALLEST_LETTERING } from "./lettering.ts";

/** In points. */
const LARGEST = 30;

/** The title, volume and author, reading downwards; or nothing, if the title will not fit in legible type. */
export function spineLettering(
  box: Box,
  { coverText, design: { typeface }, palette, wrap }: CoverContext,
): Mark | undefined {
  const length = wrap.band.top - box.y - 1.6 * wrap.margin;
  const title = { text: coverText.title, weight: "heading", rgb: palette.ink, scale: 1 } as const;
  const volume = { text: coverText.volume, weight: "bold", rgb: palette.ink, scale: 0.8 } as const;
  const author = { text: coverText.author, weight: "regular", rgb: palette.ink, scale: 0.8 } as const;

  for (const wanted of [[title, volume, author], [title, volume], [title]]) {
    const parts = wanted.flatMap(({ text, ...rest }) => (text ? [{ text, ...rest }] : []));
    const shapes = parts.map(({ text, weight }) => typeface.shape(text, weight));
    // Lines share a baseline, and their ink as a whole is centred across the spine.
    const above = Math.max(...shapes.map(({ ink }) => -ink.y));
    const below = Math.max(0, ...shapes.map(({ ink }) => ink.y + ink.height));
    const ems = shapes.reduce((sum, { advance }, index) => sum + advance * parts[index].scale + 1.5, -1.5);
    const size = Math.min(
      LARGEST,
      box.width / (above + below),
      (wrap.spine.width * 0.5) / above,
      length / ems,
    );
    if (size < SMALLEST_LETTERING) continue;

    const y = (box.width + (above - below) * size) / 2;
    const marks = parts.map(({ text, weight, rgb, scale }, index): Mark => {
      const type: Type = { size: Math.max(SMALLEST_LETTERING, size * scale), weight, colour: { rgb } };
      if (index === 0) return typeface.text(text, { x: 0, y }, type);
      if (index === parts.length - 1) return typeface.text(text, { x: length, y }, type, "right");
      return typeface.text(text, { x: (shapes[0].advance + 1) * size, y }, type);
    });
    const centre = { x: centreOf(box).x, y: box.y + wrap.margin * 1.15 + length / 2 };
    return turned({ width: length, height: box.width, marks }, centre, 90);
  }
  return undefined;
}
