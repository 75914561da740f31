import type { Grey, Mark } from "../../draw/frame.ts";
import { circle, polylines } from "../../draw/shapes.ts";
import { clearance, PAPER, ringRadius } from "../common/art/measures.ts";
import type { Paths } from "../common/paths.ts";
import type { Art } from "../variant.ts";

/** As a share of a square. */
const TUBE_WIDTH = 0.3;

/** Grey tubes with bulbs, each in a casing of bare paper that lifts it off a tint. */
export const thermoArt: Art<Paths> = {
  draw(thermos, drawing) {
    const tubes = thermos.map((path) => path.map((cell) => drawing.centreOf(cell)));
    const casing = clearance(drawing) * 1.5;
    const coat = (colour: Grey, spread: number): Mark[] => {
      const placed = { layer: "path", role: "backdrop" } as const;
      const stroke = { colour, width: drawing.square * TUBE_WIDTH + 2 * spread, round: true };
      const radius = ringRadius(drawing) + spread;
      return tubes.flatMap((tube) => [
        polylines([tube], { ...placed, stroke }),
        circle(tube[0], radius, { ...placed, fill: colour }),
      ]);
    };
    // All the casings go down first, so that thermometers which branch or cross are not cut.
    return [...coat(PAPER, casing), ...coat(drawing.pens.shade, 0)];
  },
};
