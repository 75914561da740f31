import { flattened } from "../../draw/flatten.ts";
import type { Frame } from "../../draw/frame.ts";
import { type Inking, pensFor } from "../../draw/pens.ts";
import { scaleOf } from "../../draw/placement.ts";

/** A label larger than this share of its square leaves no room for the digit. */
const LARGEST_LABEL = 0.38;
/** Smaller squares, in points, are solid ink. */
const SMALLEST_SQUARE = 3;
/** Lengths are compared after arithmetic that may be a hair out. */
const SLACK = 0.005;

export interface Legibility {
  /** In points. */
  readonly smallestType: number;
  /** Which limit the picture breaks, as the end of a sentence. */
  readonly fault?: string;
}

/** Measures what is really drawn, so that no variant can slip under a limit. */
export function legibilityOf(draw: () => Frame, square: number, inking: Inking): Legibility {
  if (square < SMALLEST_SQUARE) return { smallestType: 0, fault: "the grids do not fit on the page" };
  const pens = pensFor(square, inking);
  let [smallestType, thinnestLine, labelled] = [pens.digitSize, pens.thin, false];
  for (const [mark, placement] of flattened(draw())) {
    labelled ||= mark.role === "label";
    if (mark.kind === "text") smallestType = Math.min(smallestType, mark.size);
    else if (mark.kind === "path" && mark.stroke)
      thinnestLine = Math.min(thinnestLine, mark.stroke.width * scaleOf(placement));
  }
  const faults = [
    smallestType < inking.smallestType - SLACK &&
      `the squares are too small for type of ${inking.smallestType} pt`,
    labelled &&
      pens.labelSize > square * LARGEST_LABEL &&
      `the squares are too small for clues in type of ${inking.smallestType} pt`,
    thinnestLine < inking.thinnestLine - SLACK &&
      `some lines would be thinner than ${inking.thinnestLine} pt`,
  ];
  return { smallestType, fault: faults.find((fault) => fault !== false) };
}
