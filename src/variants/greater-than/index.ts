import { type CellPair, ORTHOGONAL } from "../../core/cell.ts";
import { type Constraint, pairTable } from "../../core/constraint.ts";
import type { Variant } from "../variant.ts";
import { signArt } from "./art.ts";
import { signRungs } from "./rungs.ts";
import { greaterThanSetter } from "./setter.ts";
import words from "./words.json" with { type: "json" };

/** Each is the larger square, then the smaller. */
export type Signs = readonly CellPair[];

/** A sign between two squares points at the smaller digit. */
export const greaterThan: Variant<Signs> = {
  name: "greater-than",
  aliases: ["inequality", "comparison", "gt"],
  words,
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
  setter: greaterThanSetter,
  art: signArt,
};
