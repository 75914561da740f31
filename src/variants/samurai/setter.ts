import { classicBoard } from "../../core/board.ts";
import { searcherFor } from "../../search/searcher.ts";
import type { Setter } from "../setter.ts";
import { givensBy, upTo } from "../setter.ts";
import { GRIDS, SIZE } from "./grids.ts";

export const samuraiSetter: Setter<undefined> = {
  offers: { [SIZE]: upTo("expert") },
  givens: givensBy({ [SIZE]: { easy: 148, medium: 121 } }),
  matters: (_, { givens }) =>
    !GRIDS.some((grid) => {
      const own = Uint8Array.from(grid, (cell) => givens[cell]);
      return (
        searcherFor(classicBoard(SIZE))({ givens: own, limit: 2, budget: Number.POSITIVE_INFINITY }).found ===
        1
      );
    }),
};
