import type { Cell } from "../../core/cell.ts";
import type { Box, Point } from "../../draw/frame.ts";
import { towards } from "../../draw/geometry.ts";
import { type Paint, polylines } from "../../draw/shapes.ts";
import type { Sketch } from "../../draw/sketch.ts";
import { brokenCircle, clearParts, keepOut, type Line } from "../common/art/lines.ts";
import { boxInCircle, clearance, ringRadius } from "../common/art/measures.ts";
import type { Path, Paths } from "../common/paths.ts";
import type { Art } from "../variant.ts";

/** Dark enough to follow at a glance, and light enough to write over. */
const GREY = 0.55;
/** How far each barb reaches back from the tip, and out to the side, as shares of a square. */
const BARB = { back: 0.17, out: 0.13 };

function widthOf({ pens }: Sketch): number {
  return Math.max(pens.finest, pens.heavy * 0.6);
}

/** To the middle of the circle's line. */
function radiusOf(sketch: Sketch): number {
  return ringRadius(sketch) - widthOf(sketch) / 2;
}

/** A circle, a shaft from its rim and an open head. The shaft stops short of any digit in its way. */
export const arrowArt: Art<Paths> = {
  draw: () => [],
  trace(arrows, sketch, taken) {
    const width = widthOf(sketch);
    const stroke = { colour: Math.max(GREY, sketch.pens.shade), width, round: true };
    const paint: Paint = { layer: "path", role: "clue", stroke };
    const boxes = keepOut(taken, width, sketch);
    // A shaft that ran right up to a digit would read as a dash.
    const wideBoxes = keepOut(taken, width + 2 * clearance(sketch), sketch);
    const circled = new Set(arrows.map(([first]) => first));
    return [
      ...Array.from(circled, (cell) => brokenCircle(sketch.centreOf(cell), radiusOf(sketch), boxes, paint)),
      ...arrows.map((path) => {
        const shaft = legsOf(path, circled, sketch).flatMap((leg) => clearParts(leg, wideBoxes));
        return polylines([...shaft, ...headOf(shaft, boxes, sketch)], paint);
      }),
    ];
  },
  room(arrows, sketch, cell) {
    if (!arrows.some(([first]) => first === cell)) return sketch.boxOf(cell);
    return boxInCircle(sketch.centreOf(cell), ringRadius(sketch) - widthOf(sketch) - clearance(sketch) / 2);
  },
};

/** The shaft, from rim to rim where it passes through the circles of other arrows. */
function legsOf(path: Path, circled: ReadonlySet<Cell>, sketch: Sketch): Line[] {
  const legs: Point[][] = [];
  for (let i = 1; i < path.length; i++) {
    const [from, to] = [sketch.centreOf(path[i - 1]), sketch.centreOf(path[i])];
    if (circled.has(path[i - 1])) legs.push([towards(from, to, radiusOf(sketch))]);
    legs[legs.length - 1].push(circled.has(path[i]) ? towards(to, from, radiusOf(sketch)) : to);
  }
  return legs;
}

function headOf(shaft: readonly Line[], boxes: readonly Box[], { square }: Sketch): Line[] {
  if (shaft.length === 0) return [];
  const [before, tip] = shaft[shaft.length - 1].slice(-2);
  const behind = towards(tip, before, square);
  const [x, y] = [behind.x - tip.x, behind.y - tip.y];
  const barb = (out: number): Point => ({
    x: tip.x + x * BARB.back - y * out,
    y: tip.y + y * BARB.back + x * out,
  });
  return [BARB.out, -BARB.out].flatMap((out) => clearParts([barb(out), tip], boxes));
}
