import { perBoard } from "../../core/board.ts";
import { type Cell, neighbours } from "../../core/cell.ts";
import type { Draft, Trial } from "../variant.ts";
import type { Cage } from "./cages.ts";

/** What a variant wants of its cages. */
export interface CageStyle<C extends Cage> {
  /** The cage on these squares, given the others so far; undefined if they cannot be one. */
  label(cells: readonly Cell[], others: readonly C[]): C | undefined;
  /** By number of squares, how strongly a merge that makes a cage of that size is favoured. Larger are never made. */
  readonly appetite: readonly number[];
  /** Merging stops at this many cages. */
  readonly target: number;
  /** One-square cages are merged before any others until this many are left. */
  readonly singles: number;
}

/** A cage, and the two that were merged to make it while that can still be undone. */
interface Piece<C> {
  readonly cage: C;
  halves?: readonly [Piece<C>, Piece<C>];
  /** Neighbours that it has been tried with in vain. */
  readonly refused: Piece<C>[];
}

/** Rounds of merging. Later ones find ever fewer merges that the ladder can bear. */
const ROUNDS = 6;

/** How far under its target a board that is still too easy may go. */
const LEAST_OF_TARGET = 0.88;

const adjacency = perBoard(({ cells, side }) => cells.map((cell) => neighbours(cell, side)));

/**
 * Starts from one cage a square and merges neighbours while the level's ladder still finishes. A solve costs far
 * more than a merge, so each round makes many merges at once, then undoes some of those where the ladder stalls.
 */
export function carve<C extends Cage>(draft: Draft<readonly C[]>, style: CageStyle<C>): C[] {
  let pieces = draft.board.cells.flatMap((cell): Piece<C>[] => {
    const cage = style.label([cell], []);
    return cage ? [{ cage, refused: [] }] : [];
  });
  let { target } = style;
  for (let round = 0; round < ROUNDS; round++) {
    const merged = mergeMany(pieces, draft, { ...style, target });
    if (merged.length === pieces.length) break;
    const { tooEasy } = undoUntilSolvable(merged, draft);
    pieces = merged;
    for (const piece of pieces) piece.halves = undefined;
    // A few cages fewer are cheaper than a fresh start.
    if (tooEasy)
      target = Math.max(Math.min(target, pieces.length - 1), Math.ceil(style.target * LEAST_OF_TARGET));
  }
  return pieces.map(({ cage }) => cage).sort((a, b) => a.cells[0] - b.cells[0]);
}

/** Goes through the pieces, one-square ones first, merging each with a neighbour if the style has a use for that. */
function mergeMany<C extends Cage>(
  start: readonly Piece<C>[],
  { board, random }: Draft<readonly C[]>,
  style: CageStyle<C>,
): Piece<C>[] {
  const beside = adjacency(board);
  const pieces = [...start];
  const pieceAt = new Array<Piece<C>>(board.area);
  for (const piece of pieces) for (const cell of piece.cage.cells) pieceAt[cell] = piece;
  const isSingle = (piece: Piece<C>): boolean => piece.cage.cells.length === 1;
  const order = random.shuffled(start);
  const singles = order.filter(isSingle);
  let singlesLeft = singles.length;

  for (const piece of [...singles, ...order.filter((each) => !isSingle(each))]) {
    const wanted = isSingle(piece) ? singlesLeft > style.singles : pieces.length > style.target;
    if (!wanted || pieceAt[piece.cage.cells[0]] !== piece) continue;
    const appeal = (other: Piece<C>): number =>
      style.appetite[piece.cage.cells.length + other.cage.cells.length] ?? 0;
    let partners: Piece<C>[] = [];
    for (const cell of piece.cage.cells) {
      for (const next of beside[cell]) {
        const other = pieceAt[next];
        if (other !== piece && appeal(other) > 0 && !piece.refused.includes(other)) partners.push(other);
      }
    }
    while (partners.length > 0) {
      const partner = random.weighted(partners, appeal);
      partners = partners.filter((other) => other !== partner);
      const cells = [...piece.cage.cells, ...partner.cage.cells].sort((a, b) => a - b);
      const cage = style.label(
        cells,
        pieces.map((each) => each.cage),
      );
      if (!cage) continue;
      const whole: Piece<C> = { cage, halves: [piece, partner], refused: [] };
      for (const cell of cells) pieceAt[cell] = whole;
      pieces.splice(pieces.indexOf(partner), 1);
      pieces[pieces.indexOf(piece)] = whole;
      singlesLeft -= Number(isSingle(piece)) + Number(isSingle(partner));
      break;
    }
  }
  return pieces;
}

/** The share of the suspect merges that is undone at each stall. */
const UNDONE_AT_ONCE = 1 / 6;

/** Splits pieces, in place, until the ladder finishes. */
function undoUntilSolvable<C extends Cage>(pieces: Piece<C>[], draft: Draft<readonly C[]>): Trial {
  for (;;) {
    const trial = draft.tryWith(pieces.map(({ cage }) => cage));
    if (trial.open === 0) return trial;
    const undoable = draft.random.shuffled(pieces.filter(({ halves }) => halves));
    const stuck = undoable.filter(({ cage }) => cage.cells.some((cell) => trial.digits[cell] === 0));
    const suspects = stuck.length > 0 ? stuck : undoable;
    // Splitting a large cage tells the solver more, and leaves fewer giveaways.
    suspects.sort((a, b) => b.cage.cells.length - a.cage.cells.length);
    for (const piece of suspects.slice(0, Math.ceil(suspects.length * UNDONE_AT_ONCE))) {
      if (!piece.halves) continue;
      const [first, second] = piece.halves;
      first.refused.push(second);
      second.refused.push(first);
      pieces.splice(pieces.indexOf(piece), 1, first, second);
    }
  }
}
