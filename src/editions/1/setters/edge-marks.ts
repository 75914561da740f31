import { pairsApart } from "../../../core/cell.ts";
import type { Signs } from "../../../variants/greater-than/index.ts";
import type { Dots } from "../../../variants/kropki/dots.ts";
import { SUITS } from "../../../variants/kropki/dots.ts";
import type { Draft } from "../setter.ts";

export function everyDot({ board, solution }: Draft<Dots>): Dots {
  const pairs = pairsApart(board.cells, board.side);
  const black = pairs.filter(([a, b]) => SUITS.black(solution[a], solution[b]));
  const white = pairs.filter(
    (pair) => SUITS.white(solution[pair[0]], solution[pair[1]]) && !black.includes(pair),
  );
  return { white, black, allDotsGiven: true };
}

export function signsInBoxes({ board, solution }: Draft<Signs>): Signs {
  return board.houses
    .filter(({ kind }) => kind === "box")
    .flatMap(({ cells }) => pairsApart(cells, board.side))
    .map(([a, b]) => (solution[a] > solution[b] ? [a, b] : [b, a]));
}
