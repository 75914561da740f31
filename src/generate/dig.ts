import type { Board, Grid } from "../core/board.ts";
import type { Cell } from "../core/cell.ts";
import { maskOf } from "../core/digits.ts";
import type { Position } from "../logic/position.ts";
import type { Ladder } from "../logic/rung.ts";
import { reaches, solve } from "../logic/solve.ts";
import type { Searcher } from "../search/query.ts";
import type { Orbit } from "./symmetry.ts";

/** A grid being dug. */
export interface Site {
  readonly board: Board;
  readonly solution: Grid;
  /** Changed in place. */
  readonly givens: Grid;
  /** Scratch space for the ladder. */
  readonly position: Position;
  /** Up to the level being set. */
  readonly ladder: Ladder;
  /** The orbits that still hold givens, in the order to try them. */
  readonly orbits: readonly Orbit[];
  /** Digging stops at this many givens. */
  readonly target: number;
}

/** Whether the puzzle is still sound, now that these squares have been emptied. */
type Test = (emptied: Orbit) => boolean;

/** Plenty for the small boards that are dug by search. A clue whose search runs out is kept. */
const RIVAL_BUDGET = 5_000;

/**
 * Takes out every given that the ladder can do without. The ladder finished before a removal, so it finishes
 * after it exactly when it wins those squares back, which is often within a move or two.
 */
export function digByLadder(site: Site): void {
  dig(site, site.orbits, (emptied) => winsBack(site, emptied));
}

/**
 * Digs to the same standard where a search is far cheaper than the ladder: take out all that leaves one
 * solution, grade once, and only if that went too far put clues back and dig again with care.
 */
export function digBySearch(site: Site, search: Searcher, mayOvershoot: boolean): void {
  const dug = dig(site, site.orbits, (emptied) => staysUnique(site, search, emptied));
  if (!mayOvershoot) return;
  const restored = restoreUntilSolvable(site, dug);
  if (restored.length === 0) return;
  // The newest clue goes last, since it is the one known to be needed.
  const standing = site.orbits.filter((orbit) => site.givens[orbit[0]] && !restored.includes(orbit));
  dig(
    site,
    [...standing, ...restored],
    (emptied) => staysUnique(site, search, emptied) && winsBack(site, emptied),
  );
}

/** Empties each orbit that passes the test, and returns those. */
function dig({ givens, solution, target }: Site, orbits: readonly Orbit[], passes: Test): Orbit[] {
  let spare = countGivens(givens) - target;
  const dug: Orbit[] = [];
  const attempt = (orbit: Orbit): void => {
    if (orbit.length > spare) return;
    for (const cell of orbit) givens[cell] = 0;
    if (passes(orbit)) {
      dug.push(orbit);
      spare -= orbit.length;
    } else {
      for (const cell of orbit) givens[cell] = solution[cell];
    }
  };
  // The last unpartnered square is held back if taking it would leave an odd number for pairs to take.
  const lastLoner =
    target > 0 && orbits.some((orbit) => orbit.length > 1) && orbits.findLast((orbit) => orbit.length === 1);
  let heldBack: Orbit | undefined;
  for (const orbit of orbits) {
    if (orbit === lastLoner && spare % 2 === 0) heldBack = orbit;
    else attempt(orbit);
  }
  if (heldBack) attempt(heldBack);
  return dug;
}

export function countGivens(givens: Grid): number {
  let count = 0;
  for (let cell = 0; cell < givens.length; cell++) if (givens[cell]) count++;
  return count;
}

function winsBack({ position, givens, ladder }: Site, emptied: Orbit): boolean {
  position.reset(givens);
  return reaches(position, ladder, emptied);
}

/** The puzzle had one solution, so any other must differ in an emptied square: look for just those. */
function staysUnique({ board, givens, solution }: Site, search: Searcher, emptied: Orbit): boolean {
  let unique = true;
  for (const cell of emptied) {
    if (!isPlainlyForced(board, givens, cell)) {
      const barred = { cell, digit: solution[cell] };
      const { found, gaveUp } = search({ givens, barred, limit: 1, budget: RIVAL_BUDGET });
      unique = found === 0 && !gaveUp;
      if (!unique) break;
    }
    // Every solution agrees on this square, so the next one's search may as well be told.
    givens[cell] = solution[cell];
  }
  for (const cell of emptied) givens[cell] = 0;
  return unique;
}

/** Whether an empty square sees every digit but one, which spares a search. */
function isPlainlyForced(board: Board, givens: Grid, cell: Cell): boolean {
  let seen = 0;
  // An empty peer sets bit 31, which is no digit's.
  for (const peer of board.peers[cell]) seen |= maskOf(givens[peer]);
  const left = board.allDigits & ~seen;
  return (left & (left - 1)) === 0;
}

/** Wherever the ladder stalls, gives back the latest dug orbit that tells it something. Returns those. */
function restoreUntilSolvable({ position, givens, solution, ladder }: Site, dug: readonly Orbit[]): Orbit[] {
  const restored: Orbit[] = [];
  position.reset(givens);
  while (!solve(position, ladder).finished) {
    const orbit = dug.findLast((cells) => cells.some((cell) => position.digits[cell] === 0)) ?? [];
    for (const cell of orbit) {
      givens[cell] = solution[cell];
      if (position.digits[cell] === 0) position.place(cell, solution[cell]);
    }
    restored.push(orbit);
  }
  return restored;
}
