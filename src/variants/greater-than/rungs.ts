import type { Board } from "../../core/board.ts";
import type { CellPair } from "../../core/cell.ts";
import { type Rung, rung } from "../../logic/rung.ts";
import { comparisonMoves } from "../common/comparison-moves.ts";
import { COMPARISON_FORMS } from "../common/comparisons.ts";

export function signRungs(signs: readonly CellPair[], board: Board): Rung[] {
  const moves = comparisonMoves(signs, board);
  return [
    rung("sign-beside-digit", "easy", 2, moves.besideDigit, COMPARISON_FORMS),
    rung("sign-between", "hard", 8, moves.between, COMPARISON_FORMS),
    rung("sign-count", "expert", 36, moves.count, COMPARISON_FORMS),
  ];
}
