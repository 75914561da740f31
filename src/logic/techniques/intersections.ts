import { type Board, type House, isLine, perBoard } from "../../core/board.ts";
import { isSingle, maskOf } from "../../core/digits.ts";
import type { Position } from "../position.ts";
import { type Deduction, striking } from "../step.ts";
import { picked } from "./bits.ts";

/** Two houses that share squares. The masks pick out those squares, as `Position.places` numbers them. */
interface Crossing {
  readonly from: number;
  readonly to: number;
  readonly sharedInFrom: number;
  readonly sharedInTo: number;
}

function isArea(house: House): boolean {
  return !isLine(house) && house.kind !== "diagonal";
}

/** Wherever a house of one sort shares two or more squares with a house of another. */
function crossings(board: Board, isFrom: (house: House) => boolean, isTo: typeof isFrom): Crossing[] {
  const { houses, housesOf } = board;
  const found: Crossing[] = [];
  const shared = new Int32Array(houses.length);
  houses.forEach((house, from) => {
    if (!isFrom(house)) return;
    shared.fill(0);
    house.cells.forEach((cell, i) => {
      for (const to of housesOf[cell]) shared[to] |= 1 << i;
    });
    for (let to = 0; to < houses.length; to++) {
      if (isSingle(shared[to]) || !isTo(houses[to])) continue;
      let sharedInTo = 0;
      houses[to].cells.forEach((cell, i) => {
        if (housesOf[cell].includes(from)) sharedInTo |= 1 << i;
      });
      found.push({ from, to, sharedInFrom: shared[to], sharedInTo });
    }
  });
  return found;
}

const areasToLines = perBoard((board) => crossings(board, isArea, isLine));
const linesToAreas = perBoard((board) => crossings(board, isLine, isArea));

/** A box, region or window confines a digit to one line, so the rest of the line cannot hold it. */
export function pointing(position: Position): Deduction | undefined {
  return confinement(position, areasToLines(position.board));
}

/** A line confines a digit to one box, region or window, so the rest of that cannot hold it. */
export function claiming(position: Position): Deduction | undefined {
  return confinement(position, linesToAreas(position.board));
}

/** Saw: in `house`, `digit` fits only in `squares`, which all lie in `crossing`. */
function confinement(position: Position, among: readonly Crossing[]): Deduction | undefined {
  const { size, houses } = position.board;
  const places = position.places();
  for (const { from, to, sharedInFrom, sharedInTo } of among) {
    for (let digit = 1; digit <= size; digit++) {
      const confined = places[from * size + digit - 1];
      if (confined === 0 || confined & ~sharedInFrom) continue;
      const surplus = places[to * size + digit - 1] & ~sharedInTo;
      if (surplus === 0) continue;
      return striking(position.strikesIn(picked(houses[to].cells, surplus), maskOf(digit)), {
        house: { houses: [houses[from]] },
        crossing: { houses: [houses[to]] },
        digit: { digits: maskOf(digit) },
        squares: { cells: picked(houses[from].cells, confined) },
      });
    }
  }
  return undefined;
}
