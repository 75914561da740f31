import { maskOf } from "../../../core/digits.ts";
import type { Level } from "../../../core/level.ts";
import type { Cage } from "../../../variants/common/cages.ts";
import type { Draft } from "../setter.ts";
import { carve } from "./carve.ts";

interface KillerCageMix {
  /** See `CageStyle`. */
  readonly sizeWeights: readonly number[];
  /** Cages to aim for and to accept at most, for each square of the board. */
  readonly target: number;
  readonly most: number;
  /** One-square cages to aim for and to accept at most, for each square of the board. */
  readonly singles: number;
  readonly mostSingles: number;
}

const EASY: KillerCageMix = {
  sizeWeights: [0, 0, 12, 2],
  target: 46 / 81,
  most: 52 / 81,
  singles: 12 / 81,
  mostSingles: 18 / 81,
};
const MEDIUM: KillerCageMix = {
  sizeWeights: [0, 0, 8, 3, 1],
  target: 36 / 81,
  most: 38 / 81,
  singles: 1 / 81,
  mostSingles: 3 / 81,
};
const HARD: KillerCageMix = {
  sizeWeights: [0, 0, 6, 4, 2, 1],
  target: 32 / 81,
  most: 34 / 81,
  singles: 0,
  mostSingles: 2 / 81,
};
const EXPERT: KillerCageMix = {
  sizeWeights: [0, 0, 4, 4, 3, 2, 1],
  target: 28 / 81,
  most: 31 / 81,
  singles: 0,
  mostSingles: 1 / 81,
};
const MIXES: Partial<Record<Level, KillerCageMix>> = { easy: EASY, medium: MEDIUM, hard: HARD };

/** Above easy, no more of the cages than this share may have two squares. */
const MOST_DOMINOES = 0.7;

export function carveKiller(draft: Draft<readonly Cage[]>): readonly Cage[] | undefined {
  const { solution, level, board } = draft;
  const cut = MIXES[level] ?? EXPERT;
  const scaled = (share: number): number => Math.round(share * board.area);
  return carve(draft, {
    sizeWeights: cut.sizeWeights,
    target: scaled(cut.target),
    singles: scaled(cut.singles),
    label: (cells) => {
      let held = 0;
      let total = 0;
      for (const cell of cells) {
        if (held & maskOf(solution[cell])) return undefined;
        held |= maskOf(solution[cell]);
        total += solution[cell];
      }
      return { cells, total };
    },
    accepts: (cages) => {
      const ofSize = (squares: number): number =>
        cages.filter(({ cells }) => cells.length === squares).length;
      const mixed = ofSize(2) <= MOST_DOMINOES * cages.length && cages.some(({ cells }) => cells.length > 3);
      return (
        (mixed || cut === EASY) && cages.length <= scaled(cut.most) && ofSize(1) <= scaled(cut.mostSingles)
      );
    },
  });
}
