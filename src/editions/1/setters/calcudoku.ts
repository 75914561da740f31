import type { Cell } from "../../../core/cell.ts";
import type { Level } from "../../../core/level.ts";
import {
  type Operator,
  resultOf,
  type SignedCage,
  signedCage,
} from "../../../variants/calcudoku/arithmetic.ts";
import type { Draft } from "../setter.ts";
import { carve } from "./carve.ts";

interface CalcudokuCageMix {
  /** See `CageStyle`. */
  readonly sizeWeights: readonly number[];
  /** The mean size of cage to aim for. */
  readonly squaresEach: number;
  /** One-square cages to aim for and to accept at most, for each row. */
  readonly singles: number;
  readonly mostSingles: number;
}

const EASY: CalcudokuCageMix = { sizeWeights: [0, 0, 8, 2], squaresEach: 1.9, singles: 0.6, mostSingles: 1 };
const MEDIUM: CalcudokuCageMix = {
  sizeWeights: [0, 0, 6, 3, 1],
  squaresEach: 2.3,
  singles: 0.2,
  mostSingles: 0.5,
};
const HARD: CalcudokuCageMix = {
  sizeWeights: [0, 0, 12, 3, 1],
  squaresEach: 2.4,
  singles: 0.15,
  mostSingles: 0.4,
};
const EXPERT: CalcudokuCageMix = {
  sizeWeights: [0, 0, 5, 3, 1],
  squaresEach: 2.6,
  singles: 0,
  mostSingles: 0.4,
};
const MIXES: Partial<Record<Level, CalcudokuCageMix>> = { easy: EASY, medium: MEDIUM, hard: HARD };

/** For a cage of two squares. `/` seldom divides exactly, and only these cages can take it or `-`. */
const PAIR_WEIGHTS: Readonly<Record<Operator, number>> = { "/": 8, "-": 3, "+": 1.5, "*": 1.5, "=": 0 };

/** How far over its target the number of cages may be. */
const LEEWAY = 1.12;

/** Longer totals do not fit the corner of a small square. */
const LARGEST_TOTAL = 999;

const ARITHMETIC: readonly Operator[] = ["+", "-", "*", "/"];

export function carveCalcudoku(draft: Draft<readonly SignedCage[]>): readonly SignedCage[] | undefined {
  const { level, size, board } = draft;
  const cut = MIXES[level] ?? EXPERT;
  const target = Math.round(board.area / cut.squaresEach);
  return carve(draft, {
    sizeWeights: cut.sizeWeights,
    target,
    singles: Math.round(size * cut.singles),
    label: (cells, others) => label(cells, others, draft),
    accepts: (cages) => {
      const count = (op: Operator): number => cages.filter((cage) => cage.op === op).length;
      const varied = ARITHMETIC.every((op) => count(op) > 0);
      return (
        varied &&
        count("=") <= Math.round(size * cut.mostSingles) &&
        cages.length <= Math.ceil(target * LEEWAY)
      );
    },
  });
}

/** Picks an operator that suits the digits, leaning to those that the board has least of. */
function label(
  cells: readonly Cell[],
  others: readonly SignedCage[],
  { solution, random, board }: Draft<readonly SignedCage[]>,
): SignedCage {
  const digits = cells.map((cell) => solution[cell]);
  const appeal = (op: Operator): number => {
    const total = resultOf(op, digits);
    if (!Number.isInteger(total) || total > LARGEST_TOTAL) return 0;
    let used = 0;
    for (const cage of others) if (cage.op === op) used++;
    return (cells.length === 2 ? PAIR_WEIGHTS[op] : 1) / (1 + used) ** 2;
  };
  const op =
    cells.length === 1
      ? "="
      : random.weighted(cells.length === 2 ? ARITHMETIC : (["*", "+"] as const), appeal);
  return signedCage({ cells, total: resultOf(op, digits) }, op, board);
}
