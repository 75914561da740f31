import type { Board, Grid } from "../../core/board.ts";
import { type Level, TOP_LEVEL } from "../../core/level.ts";
import type { Orbit } from "../../core/symmetry.ts";
import { scratchPosition } from "../../logic/position.ts";
import type { Ladder } from "../../logic/rung.ts";
import { reaches, solve } from "../../logic/solve.ts";
import { staysUnique } from "./uniqueness.ts";

/** A grid being dug. */
export interface Digging {
  readonly board: Board;
  readonly solution: Grid;
  /** Changed in place. */
  readonly givens: Grid;
  /** Up to the level being set. */
  readonly ladder: Ladder;
  /** The orbits that still hold givens, in the order to try them. */
  readonly orbits: readonly Orbit[];
  /** Digging stops at this many givens. */
  readonly target: number;
}

/** Whether the puzzle is still sound, now that these squares have been emptied. */
type Test = (emptied: Orbit) => boolean;

/** After trying this many clues, a fresh grid is the better bet. */
const MOST_RESTORATIONS = 16;

/**
 * Takes out every given that the ladder can do without. The ladder finished before a removal, so it finishes
 * after it exactly when it wins those squares back, which is often within a move or two.
 */
export function digByLadder(digging: Digging): void {
  dig(digging, digging.orbits, (emptied) => winsBack(digging, emptied));
}

/**
 * Digs to the same standard where a search is far cheaper than the ladder: take out all that leaves one
 * solution, grade once, and only if that went too far put a clue back and dig on with care. False when the
 * puzzle is known to be at none of these levels.
 */
export function digBySearch(digging: Digging, levels: readonly Level[]): boolean {
  const { board, givens, solution, ladder } = digging;
  const unique: Test = (emptied) => staysUnique(board, solution, givens, emptied);
  const dug = dig(digging, digging.orbits, unique);
  // Hardly any dig goes beyond the chains, and they are too slow to run both here and at the gate.
  if (levels.includes(TOP_LEVEL)) return true;
  const position = scratchPosition(board, givens);
  const { finished, hardest } = solve(position, ladder);
  if (finished) return levels.includes(hardest.level);

  const helpful = dug.filter((orbit) => orbit.some((cell) => position.digits[cell] === 0));
  const restored = restoreOne(digging, helpful.slice(-MOST_RESTORATIONS), levels);
  if (!restored) return false;
  const standing = digging.orbits.filter((orbit) => orbit !== restored && givens[orbit[0]]);
  dig(digging, standing, (emptied) => unique(emptied) && winsBack(digging, emptied));
  return true;
}

/** Empties each orbit that passes the test, and returns those. */
function dig({ givens, solution, target }: Digging, orbits: readonly Orbit[], passes: Test): Orbit[] {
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

function winsBack({ board, givens, ladder }: Digging, emptied: Orbit): boolean {
  return reaches(scratchPosition(board, givens), ladder, emptied);
}

/** Gives back one of these orbits, if any brings the puzzle down to one of these levels. */
function restoreOne(
  { board, givens, solution, ladder }: Digging,
  orbits: readonly Orbit[],
  levels: readonly Level[],
): Orbit | undefined {
  return orbits.findLast((orbit) => {
    for (const cell of orbit) givens[cell] = solution[cell];
    const { finished, hardest } = solve(scratchPosition(board, givens), ladder);
    if (finished && levels.includes(hardest.level)) return true;
    for (const cell of orbit) givens[cell] = 0;
    return false;
  });
}
