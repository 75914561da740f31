import type {
  Box,
  Colour,
  Frame,
  GroupMark,
  ImageMark,
  Layer,
  PathMark,
  Placement,
  Point,
  Raster,
  Role,
  Segment,
  Stroke,
} from "./frame.ts";
import { boxAround, cornersOf, inset, union } from "./geometry.ts";
import { placedBox } from "./placement.ts";

/** How a shape is painted, and what it is for. Fills follow the non-zero winding rule. */
export interface Paint {
  readonly layer: Layer;
  readonly role: Role;
  readonly fill?: Colour;
  readonly stroke?: Stroke;
}

/** A control point this far along the tangent, in radii, makes a cubic curve all but a quarter circle. */
const KAPPA = 0.5522847498;
/** PDF's default: a corner whose mitre would be longer than this many line widths is cut off flat. */
export const MITRE_LIMIT = 10;

export function line(from: Point, to: Point, paint: Paint): PathMark {
  return polylines([[from, to]], paint);
}

export function polyline(points: readonly Point[], paint: Paint): PathMark {
  return polylines([points], paint);
}

/** Several open lines as one mark. */
export function polylines(runs: readonly (readonly Point[])[], paint: Paint): PathMark {
  return straight(runs, false, paint);
}

export function polygon(corners: readonly Point[], paint: Paint): PathMark {
  return polygons([corners], paint);
}

/** Several closed rings as one mark. A ring that runs the other way round is a hole. */
export function polygons(rings: readonly (readonly Point[])[], paint: Paint): PathMark {
  return straight(rings, true, paint);
}

export function rectangle(box: Box, paint: Paint): PathMark {
  return polygon(cornersOf(box), paint);
}

export function roundedRectangle(box: Box, radius: number, paint: Paint): PathMark {
  const r = Math.min(radius, box.width / 2, box.height / 2);
  const c = r * (1 - KAPPA);
  const [left, top, right, bottom] = [box.x, box.y, box.x + box.width, box.y + box.height];
  return curve(
    [
      ["M", left + r, top],
      ["L", right - r, top],
      ["C", right - c, top, right, top + c, right, top + r],
      ["L", right, bottom - r],
      ["C", right, bottom - c, right - c, bottom, right - r, bottom],
      ["L", left + r, bottom],
      ["C", left + c, bottom, left, bottom - c, left, bottom - r],
      ["L", left, top + r],
      ["C", left, top + c, left + c, top, left + r, top],
      ["Z"],
    ],
    paint,
  );
}

export function circle({ x, y }: Point, radius: number, paint: Paint): PathMark {
  const [r, k] = [radius, radius * KAPPA];
  return curve(
    [
      ["M", x, y - r],
      ["C", x + k, y - r, x + r, y - k, x + r, y],
      ["C", x + r, y + k, x + k, y + r, x, y + r],
      ["C", x - k, y + r, x - r, y + k, x - r, y],
      ["C", x - r, y - k, x - k, y - r, x, y - r],
      ["Z"],
    ],
    paint,
  );
}

/** Any smooth path. Its ink box holds its control points, so it is exact if the curves end at their extremes. */
export function curve(path: readonly Segment[], paint: Paint): PathMark {
  const points: Point[] = [];
  for (const [, ...numbers] of path) {
    for (let i = 0; i < numbers.length; i += 2) points.push({ x: numbers[i], y: numbers[i + 1] });
  }
  return { kind: "path", path, ...paint, ink: inset(boxAround(points), -(paint.stroke?.width ?? 0) / 2) };
}

/** Sets one frame inside another. It is painted as a whole, in the layer given. */
export function group(frame: Frame, at: Placement, layer: Layer = "text", role: Role = "text"): GroupMark {
  const { x, y, transform, clip } = at;
  const ink = placedBox(union(frame.marks.map((mark) => mark.ink)), at);
  return { kind: "group", frame, x, y, transform, clip, layer, role, ink };
}

export function image(raster: Raster, box: Box, layer: Layer = "text"): ImageMark {
  return { kind: "image", raster, box, layer, role: "artwork", ink: box };
}

function straight(runs: readonly (readonly Point[])[], closed: boolean, paint: Paint): PathMark {
  const path: Segment[] = [];
  for (const run of runs) {
    run.forEach(({ x, y }, index) => {
      path.push([index ? "L" : "M", x, y]);
    });
    if (closed) path.push(["Z"]);
  }
  const { stroke } = paint;
  const ink =
    stroke && !stroke.round
      ? boxAround(runs.flatMap((run) => strokeCorners(run, closed, stroke.width / 2)))
      : inset(boxAround(runs.flat()), -(stroke?.width ?? 0) / 2);
  return { kind: "path", path, ...paint, ink };
}

/** The outermost points of a stroke with butt ends and mitred corners. */
function strokeCorners(run: readonly Point[], closed: boolean, half: number): Point[] {
  const corners: Point[] = [];
  const either = ({ x, y }: Point, dx: number, dy: number): void => {
    corners.push({ x: x + dx * half, y: y + dy * half }, { x: x - dx * half, y: y - dy * half });
  };
  const normals = run.map((from, index) => normalOf(from, run[(index + 1) % run.length]));
  run.forEach((point, index) => {
    const before = closed || index > 0 ? normals.at(index - 1) : undefined;
    const after = closed || index < run.length - 1 ? normals[index] : undefined;
    if (before) either(point, before.x, before.y);
    if (after) either(point, after.x, after.y);
    if (!before || !after) return;
    const bend = 1 + before.x * after.x + before.y * after.y;
    if (bend < 2 / MITRE_LIMIT ** 2) return;
    const outward = (before.x * after.y - before.y * after.x > 0 ? -half : half) / bend;
    corners.push({
      x: point.x + (before.x + after.x) * outward,
      y: point.y + (before.y + after.y) * outward,
    });
  });
  return corners;
}

/** The unit step to the right of the way from one point to another. */
function normalOf(from: Point, to: Point): Point {
  const length = Math.hypot(to.x - from.x, to.y - from.y) || 1;
  return { x: (from.y - to.y) / length, y: (to.x - from.x) / length };
}
