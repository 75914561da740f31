import { circle, polylines } from "../../draw/shapes.ts";
import { BAND, cased, centresOf } from "../common/art/bands.ts";
import { ringRadius } from "../common/art/measures.ts";
import { withLineSample } from "../common/art/samples.ts";
import type { Paths } from "../common/paths.ts";
import type { Art } from "../variant.ts";

/** As a share of a square. */
const TUBE_WIDTH = 0.3;

const tubes: Art<Paths> = {
  draw: (thermos, drawing) =>
    cased(drawing.pens.shade, drawing, (colour, spread) => {
      const stroke = { colour, width: drawing.square * TUBE_WIDTH + 2 * spread, round: true };
      return thermos.flatMap((path) => [
        polylines([centresOf(path, drawing)], { ...BAND, stroke }),
        circle(drawing.centreOf(path[0]), ringRadius(drawing) + spread, { ...BAND, fill: colour }),
      ]);
    }),
};

/** Grey tubes with bulbs. */
export const thermoArt = withLineSample(tubes, (size) => [1, Math.ceil(size / 2), size]);
