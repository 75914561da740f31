import type { HouseKind } from "../../../core/board.ts";
import type { Cell } from "../../../core/cell.ts";
import type { Mark } from "../../../draw/frame.ts";
import { outline } from "../../../draw/outline.ts";
import { polygons } from "../../../draw/shapes.ts";
import type { Sketch } from "../../../draw/sketch.ts";

export function squaresOf(kind: HouseKind, { board }: Sketch): (readonly Cell[])[] {
  return board.houses.filter((house) => house.kind === kind).map(({ cells }) => cells);
}

/** A light tint behind every house of one kind. */
export function tinted(kind: HouseKind, sketch: Sketch): Mark {
  const { board, square, pens } = sketch;
  const rings = outline(squaresOf(kind, sketch).flat(), board.side, square);
  return polygons(rings, { layer: "tint", role: "backdrop", fill: pens.tint });
}
