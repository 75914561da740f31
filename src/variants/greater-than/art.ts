import type { CellPair } from "../../core/cell.ts";
import type { Drawing } from "../../draw/drawing.ts";
import type { Mark, Point } from "../../draw/frame.ts";
import { polygon, polyline } from "../../draw/shapes.ts";
import { GAP, middleOf, roomWithinEdges } from "../common/art/edges.ts";
import { BLACK, clearance, EDGE_REACH } from "../common/art/measures.ts";
import type { Art } from "../variant.ts";

/** How far each arm of a sign spreads along the edge, as a share of a square. */
const SPREAD = 0.1;

/** Each sign is a bend in the rule between its squares, so the rules run unbroken and the grid stays whole. */
export const signArt: Art<readonly CellPair[]> = {
  draw(signs, drawing) {
    const bends = signs.map((sign) => bend(sign, drawing));
    return [...bends.map(({ gap }) => gap), ...bends.map(({ chevron }) => chevron)];
  },
  edges: (signs) => signs,
  room: roomWithinEdges,
};

/** Open towards the larger square, and pointing into the smaller. */
function bend(sign: CellPair, drawing: Drawing): { gap: Mark; chevron: Mark } {
  const { square, pens } = drawing;
  const width = Math.max(pens.finest, pens.heavy * 0.6);
  const reach = EDGE_REACH - width / 2 / square;
  const middle = middleOf(sign, drawing);
  const [larger, smaller] = sign.map((cell) => drawing.centreOf(cell));
  const [x, y] = [smaller.x - larger.x, smaller.y - larger.y];
  const at = (on: number, aside: number): Point => ({
    x: middle.x + x * on - y * aside,
    y: middle.y + y * on + x * aside,
  });
  const half = (pens.heavy / 2 + clearance(drawing)) / square;
  const stroke = { colour: BLACK, width, round: true };
  return {
    gap: polygon(
      [
        at(-half, SPREAD),
        at(half, SPREAD),
        at(EDGE_REACH + clearance(drawing) / square, 0),
        at(half, -SPREAD),
        at(-half, -SPREAD),
      ],
      GAP,
    ),
    chevron: polyline([at(0, SPREAD), at(reach, 0), at(0, -SPREAD)], { layer: "clue", role: "clue", stroke }),
  };
}
