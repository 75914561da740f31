import type { Cell } from "../../core/cell.ts";
import type { Box } from "../../draw/frame.ts";
import { cornersOf, inset } from "../../draw/geometry.ts";
import type { Paint } from "../../draw/shapes.ts";
import type { Sketch } from "../../draw/sketch.ts";
import { brokenCircle, brokenPolygon, keepOut } from "../common/art/lines.ts";
import { BLACK, boxAbout, boxInCircle, clearance, ringRadius } from "../common/art/measures.ts";
import type { Art } from "../variant.ts";
import type { Marks } from "./marks.ts";

/** A square looks larger than a circle of the same width, so a frame is this much of a ring's. */
const FRAME_TO_RING = 0.94;

function widthOf({ pens }: Sketch): number {
  return Math.max(pens.finest, pens.heavy * 0.36);
}

/** To the outside of its line. */
function frameOf(cell: Cell, sketch: Sketch): Box {
  return boxAbout(sketch.centreOf(cell), 2 * ringRadius(sketch) * FRAME_TO_RING);
}

/** A ring for an odd digit, and a square frame for an even one. */
export const parityArt: Art<Marks> = {
  draw: () => [],
  trace({ odd, even }, sketch, taken) {
    const width = widthOf(sketch);
    const paint: Paint = { layer: "clue", role: "clue", stroke: { colour: BLACK, width } };
    const boxes = keepOut(taken, width, sketch);
    return [
      ...odd.map((cell) => brokenCircle(sketch.centreOf(cell), ringRadius(sketch) - width / 2, boxes, paint)),
      ...even.map((cell) => brokenPolygon(cornersOf(inset(frameOf(cell, sketch), width / 2)), boxes, paint)),
    ];
  },
  room({ odd, even }, sketch, cell) {
    const margin = widthOf(sketch) + clearance(sketch);
    if (odd.includes(cell)) return boxInCircle(sketch.centreOf(cell), ringRadius(sketch) - margin);
    return even.includes(cell) ? inset(frameOf(cell, sketch), margin) : sketch.boxOf(cell);
  },
};
