import { ALL_AROUND, type Cell } from "../../core/cell.ts";
import type { ClueFormat } from "../variant.ts";

export type Path = readonly Cell[];
export type Paths = readonly Path[];

export function pathsFormat(key: string): ClueFormat<Paths> {
  return {
    keys: [key],
    read: (clues) =>
      clues
        .field(key)
        .items()
        .map((path) => path.path(ALL_AROUND)),
    write: (paths, name) => ({ [key]: paths.map((path) => path.map(name)) }),
    footprint: (paths) => paths,
  };
}
