import type { Drawing } from "../../draw/drawing.ts";
import type { Mark } from "../../draw/frame.ts";
import { towards } from "../../draw/geometry.ts";
import { polylines } from "../../draw/shapes.ts";
import { squaresOf, tinted } from "../common/art/tints.ts";
import type { Art } from "../variant.ts";

/** Two tints would run together, so where windows have the tint the diagonals are pale lines. */
export const diagonalArt: Art<unknown> = {
  draw: (_, drawing) => [squaresOf("window", drawing).length ? cross(drawing) : tinted("diagonal", drawing)],
};

function cross(drawing: Drawing): Mark {
  const { board, square, pens } = drawing;
  const width = Math.max(pens.finest, square * 0.08);
  const side = board.side * square;
  const lines = squaresOf("diagonal", drawing).map(([first]) => {
    const x = first === 0 ? 0 : side;
    const top = { x, y: 0 };
    const bottom = { x: side - x, y: side };
    return [towards(top, bottom, width / 2), towards(bottom, top, width / 2)];
  });
  return polylines(lines, { layer: "path", role: "backdrop", stroke: { colour: pens.shade, width } });
}
