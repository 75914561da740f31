import { mixed } from "../draw/colour.ts";
import type { Mark } from "../draw/frame.ts";
import { inset } from "../draw/geometry.ts";
import { roundedRectangle } from "../draw/shapes.ts";
import { type CoverContext, clipped, filled, flat, patch } from "./context.ts";

const TILES_ACROSS = 9;
/** How much of its strength the pattern keeps at the top, behind the title. */
const FAINTEST = 0.35;

/** The background. On the front, the cover puzzle's givens make a faint pattern; or if it has few, a chequer. */
export function ground({ wrap, palette, featured }: CoverContext): Mark {
  const { sheet, front } = wrap;
  const side = Math.sqrt(featured.givens.length);
  const few = featured.givens.replace(/[.#]/g, "").length < side * 2;
  const step = front.width / TILES_ACROSS;
  const tiles: Mark[] = [];
  for (let row = 0; row * step < wrap.band.top; row++) {
    const strength = FAINTEST + ((1 - FAINTEST) * row * step) / wrap.band.top;
    const paint = filled(mixed(palette.background, palette.tile, strength));
    for (let column = 0; column <= TILES_ACROSS; column++) {
      if (few ? (row + column) % 2 : /[.#]/.test(featured.givens[(row % side) * side + (column % side)]))
        continue;
      const box = { x: front.x + column * step, y: row * step, width: step, height: step };
      tiles.push(roundedRectangle(inset(box, step * 0.04), step * 0.12, paint));
    }
  }
  return clipped(flat([patch(sheet, palette.background), ...tiles], wrap), sheet);
}
