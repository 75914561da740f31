import { type Board, type House, isLine } from "../core/board.ts";
import type { Cell } from "../core/cell.ts";
import type { Sum } from "../core/constraint.ts";
import { houseTotal } from "../core/digits.ts";

/** Longer sums say too little to repay their upkeep. */
const MOST_SQUARES = 9;

/**
 * Sums that follow from the stated ones because every house has a known total. They add no rule, but without
 * them the search finds out only at the last square that its cages no longer fit a row.
 */
export function impliedSums(board: Board, stated: readonly Sum[]): Sum[] {
  if (stated.length === 0) return [];
  return zonesOf(board)
    .flatMap((zone) => {
      const inside = new Uint8Array(board.area);
      for (const { cells } of zone) for (const cell of cells) inside[cell] = 1;
      const total = zone.length * houseTotal(board.size);
      // Taking away the sums wholly inside leaves innies; every one that touches, outies; those mostly inside, a mix.
      const shares = [1, 0.51, 0.01].map((share) => remainder(board, inside, total, stated, share));
      return shares.filter((sum, i) => i === 0 || sum.total !== shares[i - 1].total);
    })
    .filter(({ cells, minus = [] }) => cells.length > 0 && cells.length + minus.length <= MOST_SQUARES);
}

/** Each house alone, and each run of neighbouring rows or columns up to half the board. */
function zonesOf({ houses, size }: Board): House[][] {
  return houses.flatMap((first, start) => {
    const runs = [[first]];
    for (let length = 2; isLine(first) && length <= size / 2 + 1; length++) {
      if (houses[start + length - 1]?.kind !== first.kind) break;
      runs.push(houses.slice(start, start + length));
    }
    return runs;
  });
}

/** What is left of a zone's total once every sum with at least this share of its squares inside is taken away. */
function remainder(
  board: Board,
  inside: Uint8Array,
  zoneTotal: number,
  stated: readonly Sum[],
  share: number,
): Sum {
  const weight = Int8Array.from(inside);
  let total = zoneTotal;
  for (const sum of stated) {
    let within = 0;
    for (const cell of sum.cells) within += inside[cell];
    if (within < share * sum.cells.length) continue;
    for (const cell of sum.cells) weight[cell]--;
    total -= sum.total;
  }
  const plus = board.cells.filter((cell) => weight[cell] > 0);
  const minus = board.cells.filter((cell) => weight[cell] < 0);
  if (plus.length > 0 && minus.length > 0) return { kind: "sum", cells: plus, minus, total, distinct: false };
  const cells = plus.length > 0 ? plus : minus;
  return { kind: "sum", cells, total: plus.length > 0 ? total : -total, distinct: allDiffer(board, cells) };
}

function allDiffer(board: Board, cells: readonly Cell[]): boolean {
  return cells.every((a) => cells.every((b) => a === b || board.sees(a, b)));
}
