// What dots and signs share: both sit on the edge between two squares.
import type { Cell, CellPair } from "../../../core/cell.ts";
import type { Drawing } from "../../../draw/drawing.ts";
import type { Box, Point } from "../../../draw/frame.ts";
import { inset, towards } from "../../../draw/geometry.ts";
import type { Paint } from "../../../draw/shapes.ts";
import { clearance, EDGE_REACH, PAPER } from "./measures.ts";

/** Interrupts a rule. List every gap before the marks, which share its layer. */
export const GAP: Paint = { layer: "clue", role: "gap", fill: PAPER };

export function middleOf([first, second]: CellPair, drawing: Drawing): Point {
  return towards(drawing.centreOf(first), drawing.centreOf(second), drawing.square / 2);
}

export function roomWithinEdges(_: unknown, drawing: Drawing, cell: Cell): Box {
  return inset(drawing.boxOf(cell), drawing.square * EDGE_REACH + clearance(drawing));
}
