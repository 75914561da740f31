import type { Drawing } from "../../draw/drawing.ts";
import type { Point } from "../../draw/frame.ts";
import { distance } from "../../draw/geometry.ts";
import { circle, curve } from "../../draw/shapes.ts";
import { BAND, cased, centresOf, narrowShade, partsOf } from "../common/art/bands.ts";
import { withLineSample } from "../common/art/samples.ts";
import { type Path, type Paths, stepsOf } from "../common/paths.ts";
import type { Art } from "../variant.ts";

// As shares of a square. Five beads to a step, or seven on a slant, put none on a rule, where a dot would go.
const RADIUS = 0.08;
const PITCH = 0.2;

function beadsOn(path: Path, drawing: Drawing): Point[] {
  const beads = stepsOf(path).flatMap((step) => {
    const [from, to] = centresOf(step, drawing);
    return partsOf(from, to, Math.round(distance(from, to) / (PITCH * drawing.square)));
  });
  return [...beads, drawing.centreOf(path[path.length - 1])];
}

const strings: Art<Paths> = {
  draw: (palindromes, drawing) =>
    cased(narrowShade(drawing), drawing, (fill, spread) =>
      palindromes.map((path) => {
        const beads = beadsOn(path, drawing).map((centre) =>
          circle(centre, RADIUS * drawing.square + spread, BAND),
        );
        return curve(
          beads.flatMap((bead) => bead.path),
          { ...BAND, fill },
        );
      }),
    ),
};

/** A string of grey beads. */
export const palindromeArt = withLineSample(strings, (size) => (size < 6 ? [3, 1, 3] : [4, 1, 6, 1, 4]));
