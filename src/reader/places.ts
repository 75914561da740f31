import { type Board, perBoard } from "../core/board.ts";
import type { Cell } from "../core/cell.ts";
import { isSingle, lowestBit, type Mask } from "../core/digits.ts";
import type { Position } from "../logic/position.ts";
import { intersectionsOf } from "../logic/techniques/intersections.ts";

/** Some squares of a box, as bits, and the rest of the line that they lie in. */
interface Pointer {
  readonly squares: number;
  readonly beyond: readonly Cell[];
}

const layoutOf = perBoard((board: Board) => {
  const { houses, housesOf } = board;
  const pointers = houses.map((): Pointer[] => []);
  for (const { shared, area, line } of intersectionsOf(board)) {
    const squares = shared.reduce((bits, cell) => bits | (1 << area.house.cells.indexOf(cell)), 0);
    pointers[houses.indexOf(area.house)].push({ squares, beyond: line.rest });
  }
  const bitsOf = housesOf.map((own, cell) => own.map((house) => 1 << houses[house].cells.indexOf(cell)));
  return { pointers, bitsOf };
});

/** Told that a house has one place left for a digit. `bit` is the digit, less one. */
export type LastPlaceListener = (cell: Cell, bit: number, house: number) => void;

/**
 * Where each digit can go in each house, kept up as candidates go so that no house is scanned twice. With `points`,
 * a digit that a box confines to a line also leaves the rest of that line.
 */
export class Places {
  readonly candidates: Int32Array;
  /** As in `Position.places`. */
  private readonly table: Int32Array;
  private readonly board: Board;
  private readonly bitsOf: readonly (readonly number[])[];
  private readonly pointers?: readonly (readonly Pointer[])[];
  private readonly onLastPlace: LastPlaceListener;

  constructor(board: Board, points: boolean, onLastPlace: LastPlaceListener) {
    const { bitsOf, pointers } = layoutOf(board);
    this.candidates = new Int32Array(board.area);
    this.table = new Int32Array(board.houses.length * board.size);
    this.board = board;
    this.bitsOf = bitsOf;
    this.pointers = points ? pointers : undefined;
    this.onLastPlace = onLastPlace;
  }

  start(position: Position): void {
    const { table } = this;
    const { size, houses } = this.board;
    this.candidates.set(position.candidates);
    table.set(position.places());
    for (let house = 0; house < houses.length; house++) {
      for (let bit = 0; bit < size; bit++) {
        if (table[house * size + bit]) this.inspect(house, bit, table[house * size + bit]);
      }
    }
  }

  /** A square has been filled, so its houses need no place for that digit. Call it before `narrow`. */
  settle(cell: Cell, bit: number): void {
    const { size, housesOf } = this.board;
    const own = housesOf[cell];
    for (let i = 0; i < own.length; i++) this.table[own[i] * size + bit] = 0;
  }

  /** Leaves a square with at most these candidates. */
  narrow(cell: Cell, kept: Mask): void {
    for (let gone = this.candidates[cell] & ~kept; gone; gone &= gone - 1) this.remove(cell, lowestBit(gone));
  }

  private remove(cell: Cell, bit: number): void {
    const { table } = this;
    const { size, housesOf } = this.board;
    const own = housesOf[cell];
    const bits = this.bitsOf[cell];
    this.candidates[cell] &= ~(1 << bit);
    for (let i = 0; i < own.length; i++) {
      const entry = own[i] * size + bit;
      const left = table[entry] & ~bits[i];
      if (left === table[entry]) continue;
      table[entry] = left;
      if (left) this.inspect(own[i], bit, left);
    }
  }

  private inspect(house: number, bit: number, places: number): void {
    if (isSingle(places)) this.onLastPlace(this.board.houses[house].cells[lowestBit(places)], bit, house);
    if (!this.pointers) return;
    const pointers = this.pointers[house];
    for (let i = 0; i < pointers.length; i++) {
      if (places & ~pointers[i].squares) continue;
      const { beyond } = pointers[i];
      for (let k = 0; k < beyond.length; k++) {
        if ((this.candidates[beyond[k]] >> bit) & 1) this.remove(beyond[k], bit);
      }
    }
  }
}
