// What the kinds of line share. Each has a shape of its own, since greys alone are hard to tell apart.
import type { Drawing } from "../../../draw/drawing.ts";
import type { Grey, Point } from "../../../draw/frame.ts";
import { distance, towards } from "../../../draw/geometry.ts";
import type { Path } from "../paths.ts";

/** Pale enough to lie behind digits. */
export const BEHIND = { layer: "path", role: "backdrop" } as const;

/** Darker, and so broken round them. */
export const TRACED = { layer: "path", role: "clue" } as const;

/** Stands out from any tint or thermometer, and is still light enough to write over. */
export function lineGrey({ pens }: Drawing): Grey {
  return pens.shade + 0.17;
}

export function centresOf(path: Path, drawing: Drawing): Point[] {
  return path.map((cell) => drawing.centreOf(cell));
}

/** The points that cut a step into equal parts, from its start up to but not including its end. */
export function partsOf(from: Point, to: Point, count: number): Point[] {
  return Array.from({ length: count }, (_, part) => towards(from, to, (distance(from, to) * part) / count));
}
