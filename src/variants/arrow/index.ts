import type { Constraint } from "../../core/constraint.ts";
import { type Paths, pathsFormat } from "../common/paths.ts";
import type { Variant } from "../variant.ts";
import { arrowArt } from "./art.ts";
import { arrowRungs } from "./rungs.ts";

/** The digits on each arrow's shaft add up to the one in its circle, which is the first square of its path. */
export const arrow: Variant<Paths> = {
  name: "arrow",
  aliases: ["arrows"],
  numeric: true,
  record: pathsFormat("arrows"),
  constraints: (arrows) =>
    arrows.map(
      ([circle, ...shaft]): Constraint => ({
        kind: "sum",
        cells: shaft,
        minus: [circle],
        total: 0,
        distinct: false,
      }),
    ),
  holds: (arrows, solution) =>
    arrows.every(
      ([circle, ...shaft]) => shaft.reduce((sum, cell) => sum + solution[cell], 0) === solution[circle],
    ),
  rungs: arrowRungs,
  art: arrowArt,
};
