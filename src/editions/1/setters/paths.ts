import { classicBoard } from "../../../core/board.ts";
import type { Cell } from "../../../core/cell.ts";
import { ALL_AROUND, block, columnOf, neighbours, rowOf } from "../../../core/cell.ts";
import type { Digit } from "../../../core/digits.ts";
import { addsUp } from "../../../variants/arrow/rungs.ts";
import type { Path, Paths } from "../../../variants/common/paths.ts";
import type { Draft } from "../setter.ts";
import { prune } from "./prune.ts";

export interface PathRule {
  /** How many squares to aim for: one entry is picked for each path, so repeats weight the mix. */
  readonly lengths: readonly number[];
  readonly shortest: number;
  /** Whether a path with these digits could go on to `length` squares; at that length, whether it is sound. */
  allows(digits: readonly Digit[], length: number): boolean;
}

/** Starts one path in each box, so that they spread over the grid. No two share a square or cross. */
export function layPaths(draft: Draft<Paths>, rule: PathRule): Paths {
  const { random, size } = draft;
  const paths: Path[] = [];
  const boxes = classicBoard(size).houses.filter(({ kind }) => kind === "box");
  for (const box of random.shuffled(boxes)) {
    const starts = random.shuffled(box.cells);
    let path: Path | undefined;
    for (let length = random.pick(rule.lengths); !path && length >= rule.shortest; length--) {
      for (const start of starts) path ??= grow([start], length, paths, draft, rule);
    }
    if (path) paths.push(path);
  }
  return paths.sort((a, b) => a[0] - b[0]);
}

function grow(
  path: Path,
  length: number,
  laid: Paths,
  draft: Draft<Paths>,
  rule: PathRule,
): Path | undefined {
  const { solution, random, size } = draft;
  const tip = path[path.length - 1];
  if (laid.some((other) => other.includes(tip))) return undefined;
  if (
    !rule.allows(
      path.map((cell) => solution[cell]),
      length,
    )
  )
    return undefined;
  if (path.length === length) return path;
  // Going straight on, and along a row or column, tend to be tried first: they are the easier to follow by eye.
  const ahead = 2 * tip - path[path.length - 2];
  const steps = neighbours(tip, size, ALL_AROUND)
    .filter(
      (next) =>
        !path.includes(next) && !doublesBack(path, next, size) && !crosses(tip, next, [...laid, path], size),
    )
    .map((next) => ({
      next,
      turn: random.next() + (isSlanted(tip, next, size) ? 0.45 : 0) + (next === ahead ? 0 : 0.35),
    }))
    .sort((a, b) => a.turn - b.turn);
  for (const { next } of steps) {
    const grown = grow([...path, next], length, laid, draft, rule);
    if (grown) return grown;
  }
  return undefined;
}

function isSlanted(from: Cell, to: Cell, side: number): boolean {
  return rowOf(from, side) !== rowOf(to, side) && columnOf(from, side) !== columnOf(to, side);
}

/** A turn sharper than a right angle prints as a blot, and a path that curls back beside itself as a tangle. */
function doublesBack(path: Path, next: Cell, side: number): boolean {
  return neighbours(next, side).some((cell) => path.slice(0, -1).includes(cell));
}

/** Whether a path already runs along the other diagonal of the four squares round this step. */
function crosses(from: Cell, to: Cell, paths: Paths, side: number): boolean {
  if (!isSlanted(from, to, side)) return false;
  const beside = rowOf(from, side) * side + columnOf(to, side);
  const below = rowOf(to, side) * side + columnOf(from, side);
  return paths.some(
    (path) =>
      path.includes(beside) &&
      path.includes(below) &&
      Math.abs(path.indexOf(beside) - path.indexOf(below)) === 1,
  );
}

/** Keeps the paths that earn their place, and enough of them to fill the grid; undefined if there are too few. */
export function prunePaths(paths: Paths, draft: Draft<Paths>): Paths | undefined {
  const fewest = Math.ceil((2 * draft.size) / 3);
  const working = paths.filter((path) => path.filter((cell) => draft.givens[cell] === 0).length >= 2);
  if (working.length < fewest || !isSpread(working, draft.size) || draft.tryWith(working).open > 0)
    return undefined;
  const kept = prune(working, fewest, draft, (some) => (isSpread(some, draft.size) ? some : undefined));
  return new Set(kept.map((path) => path.length)).size > 1 ? kept : undefined;
}

/** No quarter of the grid is left nearly bare. */
function isSpread(paths: Paths, side: number): boolean {
  const half = Math.floor(side / 2);
  const used = new Set(paths.flat());
  const corners = [0, side - half];
  return corners.every((top) =>
    corners.every(
      (left) => block(side, top, left, half, half).filter((cell) => used.has(cell)).length >= half - 1,
    ),
  );
}

export function risingPaths(size: number): PathRule {
  return {
    lengths: size < 9 ? [3, 3, 4, 4, 5] : [3, 4, 4, 5, 5, 6, 6],
    shortest: 3,
    allows: (digits, length) => {
      const last = digits.length - 1;
      return (last === 0 || digits[last - 1] < digits[last]) && digits[last] + length - digits.length <= size;
    },
  };
}

export function summingPaths(size: number): PathRule {
  return {
    lengths: size < 9 ? [3, 3, 4, 4] : [3, 3, 4, 4, 4, 5],
    shortest: 3,
    allows: (digits, length) => addsUp(digits, digits.length, length),
  };
}
