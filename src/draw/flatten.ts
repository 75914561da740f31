import {
  type Frame,
  LAYERS,
  type Layer,
  type Mark,
  type PathMark,
  type Point,
  type TextMark,
} from "./frame.ts";
import { ORIGIN } from "./geometry.ts";

const DEPTHS = Object.fromEntries(LAYERS.map((layer, depth) => [layer, depth])) as Record<Layer, number>;

/** A frame's own marks, from the bottom layer to the top. */
export function inPaintOrder({ marks }: Frame): readonly Mark[] {
  const ordered = marks.every(
    (mark, index) => !index || DEPTHS[marks[index - 1].layer] <= DEPTHS[mark.layer],
  );
  return ordered ? marks : marks.toSorted((a, b) => DEPTHS[a.layer] - DEPTHS[b.layer]);
}

/** Every path and text in a frame and its groups, in paint order, each with the offset of its own frame. */
export function* flattened(frame: Frame, offset = ORIGIN): Generator<[PathMark | TextMark, Point]> {
  for (const mark of inPaintOrder(frame)) {
    if (mark.kind === "group") yield* flattened(mark.frame, { x: offset.x + mark.x, y: offset.y + mark.y });
    else yield [mark, offset];
  }
}
