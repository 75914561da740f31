import type { CellPair } from "../../core/cell.ts";
import type { Drawing } from "../../draw/drawing.ts";
import type { Mark, Point } from "../../draw/frame.ts";
import { inset } from "../../draw/geometry.ts";
import { polyline, roundedRectangle } from "../../draw/shapes.ts";
import { GAP, middleOf, roomWithinEdges } from "../common/art/edges.ts";
import { BLACK, clearance, EDGE_REACH } from "../common/art/measures.ts";
import type { Art } from "../variant.ts";

/** How far each arm of a sign spreads along the edge, as a share of a square. */
const SPREAD = 0.115;

export const signArt: Art<readonly CellPair[]> = {
  draw(signs, drawing) {
    const chevrons = signs.map((sign) => chevron(sign, drawing));
    const margin = clearance(drawing);
    return [...chevrons.map(({ ink }) => roundedRectangle(inset(ink, -margin), margin, GAP)), ...chevrons];
  },
  edges: (signs) => signs,
  room: roomWithinEdges,
};

/** Open towards the larger square, and pointing at the smaller. */
function chevron(sign: CellPair, drawing: Drawing): Mark {
  const { square, pens } = drawing;
  const width = Math.max(pens.finest, pens.heavy * 0.52);
  const reach = EDGE_REACH - width / 2 / square;
  const middle = middleOf(sign, drawing);
  const [larger, smaller] = sign.map((cell) => drawing.centreOf(cell));
  const [x, y] = [smaller.x - larger.x, smaller.y - larger.y];
  const at = (on: number, aside: number): Point => ({
    x: middle.x + x * on - y * aside,
    y: middle.y + y * on + x * aside,
  });
  const stroke = { colour: BLACK, width, round: true };
  return polyline([at(-reach, SPREAD), at(reach, 0), at(-reach, -SPREAD)], {
    layer: "clue",
    role: "clue",
    stroke,
  });
}
