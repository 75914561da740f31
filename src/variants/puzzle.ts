import { Board, type BoardPlan, classicBoard, type Grid } from "../core/board.ts";
import type { CellPair } from "../core/cell.ts";
import type { Constraint } from "../core/constraint.ts";
import { LEVELS, type Level, rankOf, TOP_LEVEL } from "../core/level.ts";
import { flattened } from "../core/lists.ts";
import { CLASSIC_LADDER } from "../logic/classic-ladder.ts";
import { clueChainRungs } from "../logic/clue-chains/rungs.ts";
import { compareDifficulty, type Ladder, ladderUpTo } from "../logic/rung.ts";
import type { HiddenWord } from "./hidden-word.ts";
import type { Variant } from "./variant.ts";

/** One variant's share of a puzzle. The clues are of that variant's own type, and only it looks inside. */
export interface ClueSet {
  readonly variant: Variant;
  readonly clues: unknown;
}

/** A puzzle as the engine holds it. Files, workers and the library's callers get a `PuzzleRecord`. */
export interface Puzzle {
  /** In alphabetical order. */
  readonly clueSets: readonly ClueSet[];
  readonly board: Board;
  readonly givens: Grid;
  /** For a word sudoku. It changes only how the puzzle is shown. */
  readonly word?: HiddenWord;
  /** The only signs that its cages were allowed, such as `+-`. It changes only its rules' wording and its examples. */
  readonly operators?: string;
}

export function joinedName(variants: readonly Variant[]): string {
  return variants.map(({ name }) => name).join("+");
}

/** Which of a variant's other wordings of its rules these clues call for, if any. */
export function ruleFormOf({ variant, clues }: ClueSet, board: Board): string | undefined {
  return variant.ruleForms?.find((form) => form.applies(clues, board))?.name;
}

const fixedBoards = new Map<string, Board>();

export function boardOf(size: number, clueSets: readonly ClueSet[]): Board {
  const board = shapedBoard(size, clueSets);
  // While a puzzle is being set, a variant may have no clues yet.
  const groups = flattened(
    clueSets.map(({ variant, clues }) => (clues ? (variant.apart?.(clues) ?? []) : [])),
  );
  if (groups.length === 0) return board;
  const pairs = groups.flatMap((cells) =>
    cells.flatMap((a, at) => cells.slice(at + 1).map((b): CellPair => [a, b])),
  );
  return new Board({ size, side: board.side, houses: board.houses, apart: [...board.apart, ...pairs] });
}

function shapedBoard(size: number, clueSets: readonly ClueSet[]): Board {
  const shapers = clueSets.filter(({ variant }) => variant.shape);
  if (shapers.length === 0) return classicBoard(size);
  const build = (): Board =>
    new Board(
      shapers.reduce<BoardPlan>(
        (plan, { variant, clues }) => variant.shape?.(plan, clues) ?? plan,
        planOf(size),
      ),
    );
  // A board that no clue shapes is the same for every puzzle, and so is all that is cached on it.
  if (shapers.some(({ variant }) => variant.shapedByClues)) return build();
  const key = `${size} ${joinedName(shapers.map(({ variant }) => variant))}`;
  const board = fixedBoards.get(key) ?? build();
  fixedBoards.set(key, board);
  return board;
}

function planOf(size: number): BoardPlan {
  const { side, houses, apart } = classicBoard(size);
  return { size, side, houses, apart };
}

export function constraintsOf({ clueSets, board }: Puzzle): Constraint[] {
  return flattened(clueSets.map(({ variant, clues }) => variant.constraints?.(clues, board) ?? []));
}

/** The classic rungs and every variant's own, cheapest first, as far as the ceiling. */
export function ladderOf({ clueSets, board }: Puzzle, ceiling: Level = TOP_LEVEL): Ladder {
  let ladder = CLASSIC_UP_TO[rankOf(ceiling)];
  if (!clueSets.some(({ variant }) => variant.rungs ?? variant.regrade ?? variant.constraints)) return ladder;
  for (const { variant, clues } of clueSets) {
    if (variant.rungs) ladder = ladder.concat(rungsOf(variant, clues, board));
  }
  if (rankOf(ceiling) >= rankOf("evil")) ladder = ladder.concat(chainRungsOf(clueSets, board));
  for (const { variant, clues } of clueSets) {
    if (variant.regrade) ladder = variant.regrade(ladder, clues, board);
  }
  return ladderUpTo(ladder, ceiling).toSorted(compareDifficulty);
}

/** Setting, grading and timing one puzzle each ask for its rungs, which take as long to prepare as a solve does. */
const lastRungs = new Map<Variant, { clues: unknown; board: Board; rungs: Ladder }>();

function rungsOf(variant: Variant, clues: unknown, board: Board): Ladder {
  const last = lastRungs.get(variant);
  if (last && last.clues === clues && last.board === board) return last.rungs;
  const rungs = variant.rungs?.(clues, board) ?? [];
  lastRungs.set(variant, { clues, board, rungs });
  return rungs;
}

/** Any rule that ties squares together can carry a chain. */
function chainRungsOf(clueSets: readonly ClueSet[], board: Board): Ladder {
  const linking = clueSets.flatMap(({ variant, clues }) =>
    (variant.constraints?.(clues, board) ?? []).flatMap((constraint) =>
      constraint.kind === "allowed" ? [] : [{ variant: variant.name, constraint }],
    ),
  );
  return linking.length > 0 ? clueChainRungs(linking) : [];
}

const CLASSIC_UP_TO = LEVELS.map((level) => ladderUpTo(CLASSIC_LADDER, level));
