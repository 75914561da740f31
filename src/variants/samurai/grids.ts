import { type Corner, gridsAt } from "../common/overlapping/grids.ts";

// biome-ignore format: a list of squares
export const CORNERS: readonly Corner[] = [[1, 1], [1, 13], [7, 7], [13, 1], [13, 13]];

/** For edition 1's setter. */
export const GRIDS = gridsAt(CORNERS);
