import type { Cell } from "../../core/cell.ts";
import type { Mark, Point, TextMark } from "../../draw/frame.ts";
import { cornersOf, inset, towards } from "../../draw/geometry.ts";
import { outline } from "../../draw/outline.ts";
import { circle, type Paint, polygons, polylines, rectangle } from "../../draw/shapes.ts";
import type { Sketch } from "../../draw/sketch.ts";
import { brokenCircle, keepOut } from "../common/art/lines.ts";
import { BLACK, clearance, PAPER } from "../common/art/measures.ts";

// Lengths are in squares.
const LETTER_SIZE = 0.34;
/** The grey band inside a patch's edge. */
const SHORE = 0.07;
const BRACKET = 0.17;
/** Streaks that start on each side of a square. */
const STREAKS = 5;

const SHORE_GREY = 0.45;

/** Bare paper, to write on. */
const CLEARING: Paint = { layer: "path", role: "backdrop", fill: PAPER };

function pen({ pens }: Sketch): Paint & { stroke: { width: number } } {
  return {
    layer: "clue",
    role: "clue",
    stroke: { colour: BLACK, width: Math.max(pens.finest, pens.heavy * 0.45) },
  };
}

/** How far into a square the rules and a patch's edge can reach. */
function borderOf({ square, pens }: Sketch): number {
  return Math.max(SHORE * square, pens.heavy / 2);
}

export function tintedSquares(cells: readonly Cell[], { board, square, pens }: Sketch): Mark {
  return polygons(outline(cells, board.side, square), { layer: "tint", role: "backdrop", fill: pens.tint });
}

/** The edge of a patch. List it after whatever else lies in the patch's squares. */
export function shore(cells: readonly Cell[], { board, square }: Sketch): Mark {
  const width = SHORE * square;
  const stroke = { colour: SHORE_GREY, width };
  return polygons(outline(cells, board.side, square, width / 2), { layer: "path", role: "backdrop", stroke });
}

/** A pale tint, which pencil shows on, streaked with lines that join up from one square to the next. */
export function mist(cells: readonly Cell[], sketch: Sketch): Mark[] {
  const { square, pens } = sketch;
  const lines = cells.flatMap((cell) => {
    const { x, y } = sketch.boxOf(cell);
    return Array.from({ length: 2 * STREAKS }, (_, index): Point[] => {
      const reach = ((index + 0.5) / STREAKS) * square;
      const [near, far] = [Math.max(0, reach - square), Math.min(square, reach)];
      return [
        { x: x + near, y: y + far },
        { x: x + far, y: y + near },
      ];
    });
  });
  const stroke = { colour: pens.shade, width: pens.thin };
  return [tintedSquares(cells, sketch), polylines(lines, { layer: "tint", role: "backdrop", stroke })];
}

/** At the top right, since a cage's total takes the top left. */
export function letterIn(cell: Cell, letter: string, sketch: Sketch): TextMark {
  const { square, pens } = sketch;
  const { x, y } = sketch.boxOf(cell);
  const size = Math.max(pens.labelSize, LETTER_SIZE * square);
  const margin = borderOf(sketch) + 2 * clearance(sketch);
  const at = { x: x + square - margin, y: y + margin + size * 0.35 };
  return sketch.text(letter, at, { size, role: "label", weight: "bold", anchor: "right" });
}

/** A ring of light, broken by its patch's letter. */
export function lantern(cell: Cell, letter: string, sketch: Sketch): Mark[] {
  const paint = pen(sketch);
  const { width } = paint.stroke;
  const centre = sketch.centreOf(cell);
  const radius = sketch.square / 2 - borderOf(sketch) - clearance(sketch) - width / 2;
  const label = letterIn(cell, letter, sketch);
  const taken = keepOut([label.ink], 2 * width, sketch);
  return [circle(centre, radius, CLEARING), label, brokenCircle(centre, radius, taken, paint)];
}

/** A lantern that pencil marks can be read over. */
export function glow(cell: Cell, sketch: Sketch): Mark {
  const stroke = { colour: sketch.pens.shade, width: SHORE * sketch.square };
  const radius = sketch.square / 2 - borderOf(sketch);
  return circle(sketch.centreOf(cell), radius, { layer: "path", role: "backdrop", stroke });
}

/** A mark in each corner of a square that the table fills. */
export function brackets(cell: Cell, sketch: Sketch): Mark[] {
  const paint = pen(sketch);
  const frame = inset(sketch.boxOf(cell), borderOf(sketch) + 3 * clearance(sketch) + paint.stroke.width / 2);
  const corners = cornersOf(frame);
  const arm = (from: Point, index: number): Point =>
    towards(from, corners[index % 4], BRACKET * sketch.square);
  const angles = polylines(
    corners.map((corner, index) => [arm(corner, index + 3), corner, arm(corner, index + 1)]),
    paint,
  );
  return [rectangle(frame, CLEARING), angles];
}
