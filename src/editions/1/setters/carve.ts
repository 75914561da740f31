import { perBoard } from "../../../core/board.ts";
import { type Cell, neighbours } from "../../../core/cell.ts";
import type { Cage } from "../../../variants/common/cages.ts";
import type { Draft, Trial } from "../setter.ts";

/** What a variant wants of its cages. */
export interface CageStyle<C extends Cage> {
  /** The cage on these squares, given the others so far; undefined if they cannot be one. */
  label(cells: readonly Cell[], others: readonly C[]): C | undefined;
  /** By number of squares, how strongly a merge that makes a cage of that size is favoured. Larger are never made. */
  readonly sizeWeights: readonly number[];
  /** Merging aims at this many cages, and this many of them with one square. */
  readonly target: number;
  readonly singles: number;
  /** Whether these cages would do. */
  accepts(cages: readonly C[]): boolean;
}

/** Later rounds find ever fewer merges that the ladder can bear. */
const MOST_ROUNDS = 6;

/** How far under its target a board that is still too easy may go: a few cages fewer are cheaper than a fresh start. */
const LEAST_OF_TARGET = 0.85;

/** The share of the suspect merges that is undone at each stall. */
const UNDONE_AT_ONCE = 1 / 5;

/**
 * Starts from one cage a square and merges neighbours while the level's ladder still finishes. A solve costs far
 * more than a merge, so each round makes many merges at once, then undoes some of those where the ladder stalls.
 */
export function carve<C extends Cage>(draft: Draft<readonly C[]>, style: CageStyle<C>): C[] | undefined {
  const carving = new Carving(draft, style);
  let { target } = style;
  for (let round = 0; round < MOST_ROUNDS && carving.mergeDownTo(target); round++) {
    const { tooEasy } = carving.undoUntilSolvable();
    const cages = carving.cages();
    if (!tooEasy && style.accepts(cages)) return cages;
    if (tooEasy)
      target = Math.max(Math.min(target, cages.length - 1), Math.ceil(style.target * LEAST_OF_TARGET));
  }
  return undefined;
}

interface MergedCage<C> {
  readonly cage: C;
  /** The two that it was merged from, and the round in which that happened. */
  readonly merge?: { readonly halves: readonly [MergedCage<C>, MergedCage<C>]; readonly round: number };
  /** Neighbours that it has been tried with in vain. */
  readonly refused: MergedCage<C>[];
}

const adjacency = perBoard(({ cells, side }) => cells.map((cell) => neighbours(cell, side)));

function sizeOf({ cage }: MergedCage<Cage>): number {
  return cage.cells.length;
}

/** A board cut into pieces. */
class Carving<C extends Cage> {
  private readonly draft: Draft<readonly C[]>;
  private readonly style: CageStyle<C>;
  private readonly pieceAt: MergedCage<C>[] = [];
  private round = 0;

  constructor(draft: Draft<readonly C[]>, style: CageStyle<C>) {
    this.draft = draft;
    this.style = style;
    for (const cell of draft.board.cells) {
      const cage = style.label([cell], []);
      if (cage) this.lay({ cage, refused: [] });
    }
  }

  /** In reading order of their first squares. */
  cages(): C[] {
    return this.pieces().map(({ cage }) => cage);
  }

  /** Offers each piece one merge, one-square pieces first. False if none was made. */
  mergeDownTo(target: number): boolean {
    this.round++;
    const order = this.draft.random.shuffled(this.pieces());
    const singles = order.filter((piece) => sizeOf(piece) === 1);
    let singlesLeft = singles.length;
    const cages = order.map(({ cage }) => cage);
    for (const piece of [...singles, ...order.filter((each) => sizeOf(each) > 1)]) {
      const wanted = sizeOf(piece) === 1 ? singlesLeft > this.style.singles : cages.length > target;
      const whole = wanted && this.pieceAt[piece.cage.cells[0]] === piece && this.merged(piece, cages);
      if (!whole) continue;
      this.lay(whole);
      for (const half of whole.merge?.halves ?? []) {
        cages[cages.indexOf(half.cage)] = cages[cages.length - 1];
        cages.pop();
        if (sizeOf(half) === 1) singlesLeft--;
      }
      cages.push(whole.cage);
    }
    return cages.length < order.length;
  }

  /** Undoes merges of this round until the ladder finishes, as it did before them all. */
  undoUntilSolvable(): Trial {
    for (;;) {
      const trial = this.draft.tryWith(this.cages());
      if (trial.open === 0) return trial;
      const recent = this.draft.random.shuffled(
        this.pieces().filter(({ merge }) => merge?.round === this.round),
      );
      const stuck = recent.filter(({ cage }) => cage.cells.some((cell) => trial.digits[cell] === 0));
      // Splitting a large cage tells the solver more, and leaves fewer giveaways.
      const suspects = (stuck.length > 0 ? stuck : recent).sort((a, b) => sizeOf(b) - sizeOf(a));
      for (const { merge } of suspects.slice(0, Math.ceil(suspects.length * UNDONE_AT_ONCE))) {
        merge?.halves.forEach((half, i) => {
          half.refused.push(merge.halves[1 - i]);
          this.lay(half);
        });
      }
    }
  }

  /** A piece joined to one of its neighbours, if the style has a use for any such cage. */
  private merged(piece: MergedCage<C>, cages: readonly C[]): MergedCage<C> | undefined {
    const { board, random } = this.draft;
    const beside = adjacency(board);
    const appeal = (other: MergedCage<C>): number =>
      this.style.sizeWeights[sizeOf(piece) + sizeOf(other)] ?? 0;
    let partners: MergedCage<C>[] = [];
    for (const cell of piece.cage.cells) {
      for (const next of beside[cell]) {
        const other = this.pieceAt[next];
        if (other !== piece && appeal(other) > 0 && !piece.refused.includes(other)) partners.push(other);
      }
    }
    while (partners.length > 0) {
      const partner = random.weighted(partners, appeal);
      const cage = this.style.label(inOrder(piece.cage.cells, partner.cage.cells), cages);
      if (cage) return { cage, merge: { halves: [piece, partner], round: this.round }, refused: [] };
      partners = partners.filter((other) => other !== partner);
    }
    return undefined;
  }

  private lay(piece: MergedCage<C>): void {
    for (const cell of piece.cage.cells) this.pieceAt[cell] = piece;
  }

  private pieces(): MergedCage<C>[] {
    return this.pieceAt.filter(({ cage }, cell) => cage.cells[0] === cell);
  }
}

function inOrder(some: readonly Cell[], others: readonly Cell[]): Cell[] {
  return [...some, ...others].sort((a, b) => a - b);
}
