import { classicBoard } from "../../core/board.ts";
import type { Cell } from "../../core/cell.ts";
import type { Level } from "../../core/level.ts";
import { rankOf } from "../../core/level.ts";
import type { Orbit, Symmetry } from "../../core/symmetry.ts";
import { orbitsOf } from "../../core/symmetry.ts";
import type { ClueSet, Puzzle } from "../../variants/puzzle.ts";
import { boardOf, constraintsOf } from "../../variants/puzzle.ts";
import type { Attempt, GivensPolicy } from "../../variants/setter.ts";
import { givensBy } from "../../variants/setter.ts";
import type { Variant } from "../../variants/variant.ts";
import type { Aim } from "./aim.ts";
import { Digger } from "./digger.ts";
import { Filler } from "./fill.ts";
import { fitPattern } from "./fit-pattern.ts";
import { currentSetter } from "./kept-setters.ts";
import { PuzzleDraft } from "./puzzle-draft.ts";
import { SpareClues } from "./spare-clues.ts";

/** What to set. */
export interface Goal {
  readonly variants: readonly Variant[];
  readonly symmetry: Symmetry;
  readonly aim: Aim;
  /** Digging stops at just this many givens. */
  readonly clues?: number;
  /** The givens go on just these squares, and nothing is dug. */
  readonly pattern?: readonly Cell[];
}

/** Where easy and medium classics stop digging, by size. Harder levels dig as far as they can. */
const CLASSIC_GIVENS = givensBy({
  4: { easy: 6 },
  6: { easy: 16, medium: 12 },
  8: { easy: 30, medium: 22 },
  9: { easy: 39, medium: 29 },
  12: { easy: 74, medium: 58 },
  16: { easy: 140, medium: 114 },
});

const USUAL_SPREAD = 0.2;

/** The sparest of the variants' policies: each rule added leaves less for the givens to do. */
export function givensPolicyOf(variants: readonly Variant[], size: number, level: Level): GivensPolicy {
  const own = variants.flatMap((variant) => currentSetter(variant).givens?.(size, level) ?? []);
  const [sparest = CLASSIC_GIVENS(size, level)] = own.sort(
    (a, b) => (a.most ?? size ** 2) - (b.most ?? size ** 2) || a.target - b.target,
  );
  if (variants.length === 1 || sparest.most !== undefined || level !== "medium") return sparest;
  // Two rules make light work of a medium, which would then stop far short of the quickest hard.
  return { target: sparest.target * 0.8, spread: 0.4 };
}

/** One attempt at a puzzle, from a fresh grid. It may miss its level or its band: that is for the gate to say. */
export function setPuzzle(goal: Goal, attempt: Attempt): Puzzle | undefined {
  const { variants, aim, pattern } = goal;
  const { size, random } = attempt;
  const clueSets: ClueSet[] = [];
  for (const variant of variants) {
    const setter = currentSetter(variant);
    const clues = setter.lay?.(attempt);
    if (setter.lay && clues === undefined) return undefined;
    clueSets.push({ variant, clues });
  }
  const board = boardOf(size, clueSets);
  const puzzle = { clueSets, board, givens: new Uint8Array(board.area) };
  const known = clueSets.filter(({ variant, clues }) => clues !== undefined || !variant.record);
  const [guesses] = variants
    .flatMap((variant) => currentSetter(variant).fillGuesses ?? [])
    .sort((a, b) => b - a);
  const filler = new Filler(board, constraintsOf({ ...puzzle, clueSets: known }), guesses);
  const ownFill = variants.map(currentSetter).find(({ fill }) => fill)?.fill;
  const solution = ownFill ? ownFill(board, random) : filler.fresh(random);
  if (!solution) return undefined;

  const draft = new PuzzleDraft(puzzle, solution, orbitsOf(board, goal.symmetry), attempt, aim);
  const hasGivens = pattern ? fitPattern(draft, pattern, filler) : digGivens(draft, goal);
  return hasGivens && draft.revise("refine") && draft.needsEveryVariant() ? draft.puzzle : undefined;
}

function digGivens(draft: PuzzleDraft, { variants, aim, clues }: Goal): boolean {
  const { board, givens, solution, orbits, attempt } = draft;
  const { random, effort } = attempt;
  const { target: usual, spread = USUAL_SPREAD, most } = givensPolicyOf(variants, board.size, aim.level);
  const target = clues ?? Math.round(usual * (1 + spread * (1 - 2 * effort)));
  if (most === undefined) givens.set(solution);
  else for (const cell of squaresAtRandom(draft, Math.min(most, target))) givens[cell] = solution[cell];
  if (!draft.revise("compose")) return false;
  if (most !== undefined) return true;
  if (draft.attempt.joined && aim.level === "hard" && !SpareClues.of(draft) && draft.isTooEasyWhenBlank())
    return false;

  const digger = new Digger(draft.puzzle, solution, aim);
  const blanks = draft.blanks();
  const isBlank = (orbit: Orbit): boolean => blanks.length > 0 && orbit.some((cell) => blanks.includes(cell));
  digger.empty(orbits.filter(isBlank).flat());
  if (blanks.length > 0 && digger.trial().open > 0) return false;

  const order = diggingOrder(draft);
  const spares = SpareClues.of(draft);
  if (!spares && searchIsCheaper(draft)) return digger.digBySearch(order, target);
  // The fewer the givens, the more of the clues and rungs are needed. So those dig to the floor, and then put some back.
  const overshoots = spares !== undefined || (aim.level === "hard" && target > 0 && clues === undefined);
  digger.digByLadder(order, overshoots ? 0 : target);
  if (!overshoots) return true;
  if (digger.trial().tooEasy || spares?.prune() === false) return false;
  const stillBlank = draft.blanks();
  const empty = orbits.filter(
    (orbit) => !givens[orbit[0]] && !orbit.some((cell) => stillBlank.includes(cell)),
  );
  new Digger(draft.puzzle, solution, aim).restoreUpTo(
    random.shuffled(empty),
    target,
    () => spares?.allNeeded() ?? true,
  );
  return true;
}

function squaresAtRandom({ orbits, attempt }: PuzzleDraft, most: number): Cell[] {
  const chosen: Cell[] = [];
  if (most === 0) return chosen;
  for (const orbit of attempt.random.shuffled(orbits))
    if (chosen.length + orbit.length <= most) chosen.push(...orbit);
  return chosen;
}

/** Random, but with the squares under clues first: a clue whose squares are all given does no work. */
function diggingOrder({ orbits, givens, clueSets, attempt }: PuzzleDraft): Orbit[] {
  const order = attempt.random.shuffled(orbits.filter((orbit) => givens[orbit[0]]));
  const clued = new Set(
    clueSets.flatMap(({ variant, clues }) => (clues && variant.record?.footprint(clues).flat()) || []),
  );
  if (clued.size === 0) return order;
  const isClued = (orbit: Orbit): boolean => orbit.some((cell) => clued.has(cell));
  return [...order.filter(isClued), ...order.filter((orbit) => !isClued(orbit))];
}

/** A search only pays on small boards without clues, and where the ladder has costly rungs to fail on. */
function searchIsCheaper({ board, clueSets, aim }: PuzzleDraft): boolean {
  const plain = board.side <= 9 && !clueSets.some(({ variant }) => variant.constraints);
  return plain && rankOf(aim.level) >= rankOf(board === classicBoard(9) ? "medium" : "evil");
}
