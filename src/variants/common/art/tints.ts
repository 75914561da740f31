import type { HouseKind } from "../../../core/board.ts";
import type { Cell } from "../../../core/cell.ts";
import type { Drawing } from "../../../draw/drawing.ts";
import type { Mark } from "../../../draw/frame.ts";
import { outline } from "../../../draw/outline.ts";
import { polygons } from "../../../draw/shapes.ts";

export function squaresOf(kind: HouseKind, { board }: Drawing): (readonly Cell[])[] {
  return board.houses.filter((house) => house.kind === kind).map(({ cells }) => cells);
}

/** A light tint behind every house of one kind. */
export function tinted(kind: HouseKind, drawing: Drawing): Mark {
  const { board, square, pens } = drawing;
  const rings = outline(squaresOf(kind, drawing).flat(), board.side, square);
  return polygons(rings, { layer: "tint", role: "backdrop", fill: pens.tint });
}
