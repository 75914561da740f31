import type { Grey, Mark } from "../../draw/frame.ts";
import { circle, polylines } from "../../draw/shapes.ts";
import { BEHIND, centresOf } from "../common/art/bands.ts";
import { clearance, PAPER, ringRadius } from "../common/art/measures.ts";
import { withLineSample } from "../common/art/samples.ts";
import type { Paths } from "../common/paths.ts";
import type { Art } from "../variant.ts";

/** As a share of a square. */
const TUBE_WIDTH = 0.3;

const tubes: Art<Paths> = {
  draw(thermos, drawing) {
    const coat = (colour: Grey, spread: number): Mark[] => {
      const stroke = { colour, width: drawing.square * TUBE_WIDTH + 2 * spread, round: true };
      return thermos.flatMap((path) => [
        polylines([centresOf(path, drawing)], { ...BEHIND, stroke }),
        circle(drawing.centreOf(path[0]), ringRadius(drawing) + spread, { ...BEHIND, fill: colour }),
      ]);
    };
    // All the casings go down first, so that thermometers which branch or cross are not cut.
    return [...coat(PAPER, clearance(drawing) * 1.5), ...coat(drawing.pens.shade, 0)];
  },
};

/** Grey tubes with bulbs, each in a casing of bare paper that lifts it off a tint. */
export const thermoArt = withLineSample(tubes, (size) => [1, Math.ceil(size / 2), size]);
