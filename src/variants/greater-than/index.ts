import { type CellPair, ORTHOGONAL, pairsApart } from "../../core/cell.ts";
import { type Constraint, pairTable } from "../../core/constraint.ts";
import { givensTable } from "../common/givens.ts";
import { OVERLAY_OFFERS } from "../common/offers.ts";
import type { Draft, Variant } from "../variant.ts";
import { signArt } from "./art.ts";
import { signRungs } from "./rungs.ts";

/** Each is the larger square, then the smaller. */
export type Signs = readonly CellPair[];

function signsInBoxes({ board, solution }: Draft<Signs>): Signs {
  return board.houses
    .filter(({ kind }) => kind === "box")
    .flatMap(({ cells }) => pairsApart(cells, board.side))
    .map(([a, b]) => (solution[a] > solution[b] ? [a, b] : [b, a]));
}

/** A sign between two squares points at the smaller digit. */
export const greaterThan: Variant<Signs> = {
  name: "greater-than",
  aliases: ["inequality", "comparison", "gt"],
  offers: OVERLAY_OFFERS,
  numeric: true,
  record: {
    keys: ["signs"],
    read: (clues) =>
      clues
        .field("signs")
        .items()
        .map((sign) => sign.pair(ORTHOGONAL)),
    write: (signs, name) => ({ signs: signs.map((sign) => sign.map(name)) }),
    footprint: (signs) => signs,
  },
  constraints: (signs, { size }) => {
    const table = pairTable(size, (larger, smaller) => larger > smaller);
    return signs.map((cells): Constraint => ({ kind: "pair", cells, table }));
  },
  holds: (signs, solution) => signs.every(([larger, smaller]) => solution[larger] > solution[smaller]),
  rungs: signRungs,
  setter: {
    compose: signsInBoxes,
    givens: givensTable({
      6: { easy: 12, medium: 8, hard: { target: 0, asymmetric: true } },
      9: { easy: 24, medium: 18, hard: 8, expert: { target: 0, most: 4, asymmetric: true } },
    }),
  },
  art: signArt,
};
