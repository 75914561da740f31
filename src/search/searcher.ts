import { type Board, classicBoard, perBoard } from "../core/board.ts";
import type { Constraint } from "../core/constraint.ts";
import { bitboardSearch } from "./bitboard.ts";
import { generalSearcher } from "./general.ts";
import type { Searcher } from "./query.ts";

const unconstrained = perBoard((board) => generalSearcher(board, []));

/** The fastest searcher that can keep these rules. */
export function searcherFor(board: Board, constraints: readonly Constraint[] = []): Searcher {
  if (constraints.length > 0) return generalSearcher(board, constraints);
  return board === classicBoard(9) ? bitboardSearch : unconstrained(board);
}
