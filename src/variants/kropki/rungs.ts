import type { Board } from "../../core/board.ts";
import type { Cell } from "../../core/cell.ts";
import { fillingsOf } from "../../core/fillings.ts";
import { eachClue } from "../../logic/clues/each-clue.ts";
import { type Listed, liveFillings, mustHold, unusedBy, waysOf } from "../../logic/clues/fillings.ts";
import { besideDigit, betweenOpenSquares, type Relation } from "../../logic/clues/relations.ts";
import type { Position } from "../../logic/position.ts";
import { lazily, type Rung, rung } from "../../logic/rung.ts";
import { type Deduction, striking } from "../../logic/step.ts";
import { type Dot, type Dots, dotTables, type Edge, edgesOf, SUITS } from "./dots.ts";

const DOT_FORMS = ["white", "black", "none"] as const;

export function dotRungs(dots: Dots, board: Board): Rung[] {
  const tables = dotTables(board.size);
  const edges = edgesOf(dots, board);
  const bothWays = edges.flatMap(({ cells: [a, b], dot }): Edge[] => [
    { cells: [a, b], dot },
    { cells: [b, a], dot },
  ]);
  const relations = bothWays.map(
    ({ cells, dot }): Relation<Dot> => ({ cells, table: tables[dot], form: dot }),
  );
  const dotted = (all: readonly Edge[]): Edge[] => all.filter(({ dot }) => dot !== "none");
  const pairs = (): Listed[] => dotted(edges).flatMap(({ cells, dot }) => listed(cells, [dot], board));
  const runs = (): Listed[] => runsOfThree(dotted(bothWays), board);
  return [
    rung("dot-beside-digit", "easy", 2, besideDigit(relations), DOT_FORMS),
    rung("dot-between", "hard", 8, betweenOpenSquares(relations), DOT_FORMS),
    rung(
      "dot-run",
      "expert",
      36,
      lazily(() => eachClue(runs(), run)),
    ),
    rung(
      "dot-must-hold",
      "expert",
      38,
      lazily(() => eachClue([...pairs(), ...runs()], mustHold)),
    ),
  ];
}

/** Squares in a line, with these dots between one and the next. */
function listed(cells: readonly Cell[], between: readonly Dot[], board: Board): Listed | [] {
  const fillings = fillingsOf(cells, board, {
    key: between.join(),
    allows: (digits, count) => count < 2 || SUITS[between[count - 2]](digits[count - 2], digits[count - 1]),
  });
  return fillings ? { cells, fillings } : [];
}

/** Two dots that share a square, and whose far ends must differ. */
function runsOfThree(edges: readonly Edge[], board: Board): Listed[] {
  return edges.flatMap(({ cells: [first, middle], dot }) =>
    edges
      .filter(({ cells: [from, last] }) => from === middle && last > first && board.sees(first, last))
      .flatMap((next) => listed([first, middle, next.cells[1]], [dot, next.dot], board)),
  );
}

/** The middle square of a run needs two different partners, which rules out more than either dot does alone. */
function run(clue: Listed, position: Position): Deduction | undefined {
  const live = liveFillings(clue, position);
  const strikes = unusedBy(clue, live, position);
  return strikes.length > 0
    ? striking(strikes, { clue: { cells: clue.cells }, ways: waysOf(clue, live) })
    : undefined;
}
