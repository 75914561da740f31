// Pale lines that lie behind the digits. Each kind differs in shape, since greys alone are hard to tell apart.
import type { Drawing } from "../../../draw/drawing.ts";
import type { Grey, Mark, Point } from "../../../draw/frame.ts";
import { distance, towards } from "../../../draw/geometry.ts";
import type { Path } from "../paths.ts";
import { clearance, PAPER } from "./measures.ts";

export const BAND = { layer: "path", role: "backdrop" } as const;

/**
 * Paints a shape in grey, over a casing of bare paper that lifts it off a tint. `coat` is told how far to spread.
 * All the casings go down first, so that lines which branch or cross are not cut.
 */
export function cased(
  colour: Grey,
  drawing: Drawing,
  coat: (colour: Grey, spread: number) => Mark[],
): Mark[] {
  return [...coat(PAPER, clearance(drawing) * 1.5), ...coat(colour, 0)];
}

/** A narrow band needs a deeper grey than a thermometer does, to look as strong. */
export function narrowShade({ pens }: Drawing): Grey {
  return pens.shade + 0.07;
}

export function centresOf(path: Path, drawing: Drawing): Point[] {
  return path.map((cell) => drawing.centreOf(cell));
}

/** The points that cut a step into equal parts, from its start up to but not including its end. */
export function partsOf(from: Point, to: Point, count: number): Point[] {
  return Array.from({ length: count }, (_, part) => towards(from, to, (distance(from, to) * part) / count));
}
