// What dots and signs share: both sit on the edge between two squares.
import type { Cell, CellPair } from "../../../core/cell.ts";
import type { Box, Point } from "../../../draw/frame.ts";
import { inset, towards } from "../../../draw/geometry.ts";
import type { Paint } from "../../../draw/shapes.ts";
import type { Sketch } from "../../../draw/sketch.ts";
import { clearance, EDGE_REACH, PAPER } from "./measures.ts";

/** Interrupts a rule. List every gap before the marks, which share its layer. */
export const GAP: Paint = { layer: "clue", role: "gap", fill: PAPER };

export function middleOf([first, second]: CellPair, sketch: Sketch): Point {
  return towards(sketch.centreOf(first), sketch.centreOf(second), sketch.square / 2);
}

export function roomWithinEdges(_: unknown, sketch: Sketch, cell: Cell): Box {
  return inset(sketch.boxOf(cell), sketch.square * EDGE_REACH + clearance(sketch));
}
