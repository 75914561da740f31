import { type Constraint, pairTable } from "../../core/constraint.ts";
import { type Paths, pathsFormat } from "../common/paths.ts";
import type { Variant } from "../variant.ts";
import { thermoArt } from "./art.ts";
import { thermoRungs } from "./rungs.ts";
import { thermoSetter } from "./setter.ts";
import words from "./words.json" with { type: "json" };

/** Digits rise along each thermometer from its bulb, which is the first square of its path. */
export const thermo: Variant<Paths> = {
  name: "thermo",
  aliases: ["thermometer", "thermometers", "thermos"],
  words,
  numeric: true,
  record: pathsFormat("thermos"),
  constraints: (thermos, { size }) => {
    const table = pairTable(size, (lower, higher) => lower < higher);
    return thermos.flatMap((path) =>
      path.slice(1).map((cell, i): Constraint => ({ kind: "pair", cells: [path[i], cell], table })),
    );
  },
  holds: (thermos, solution) =>
    thermos.every((path) => path.every((cell, i) => i === 0 || solution[path[i - 1]] < solution[cell])),
  rungs: thermoRungs,
  setter: thermoSetter,
  art: thermoArt,
};
