import type { Board } from "../../core/board.ts";
import type { Cell } from "../../core/cell.ts";
import { digitsBetween, highestDigit, lowestDigit, type Mask, maskOf } from "../../core/digits.ts";
import { fillingsOf } from "../../core/fillings.ts";
import { eachClue } from "../../logic/clues/each-clue.ts";
import { type Listed, mustHold, onlyWays } from "../../logic/clues/fillings.ts";
import type { Position } from "../../logic/position.ts";
import { type Rung, rung, type Technique } from "../../logic/rung.ts";
import { type Deduction, type Form, placing, striking } from "../../logic/step.ts";
import type { DiagonalSum, DiagonalSums } from "./diagonals.ts";

/** What is left of a diagonal: its open squares, and what they must add up to. */
interface Remainder {
  readonly open: readonly Cell[];
  readonly rest: number;
  /** The open squares, in runs that all see each other, as those in one box do. */
  readonly groups: readonly (readonly Cell[])[];
}

type Move<F extends Form = undefined> = (left: Remainder, position: Position) => Deduction<F> | undefined;

/** Which extreme the total is near. */
const EXTREMES = ["low", "high"] as const;

type Extreme = (typeof EXTREMES)[number];

export function littleKillerRungs(sums: DiagonalSums, board: Board): Rung[] {
  const diagonals = sums.map((sum) => ({ ...sum, groups: groupsOf(sum, board) }));
  const withOpen = <F extends Form>(most: number, move: Move<F>): Technique<F> =>
    eachClue(diagonals, ({ cells, total, groups }, position) => {
      const isOpen = (cell: Cell): boolean => position.digits[cell] === 0;
      const open = cells.filter(isOpen);
      if (open.length === 0 || open.length > most) return undefined;
      const rest = cells.reduce((left, cell) => left - position.digits[cell], total);
      const found = move({ open, rest, groups: groups.map((group) => group.filter(isOpen)) }, position);
      const saw = {
        diagonal: { cells },
        total: { number: total },
        rest: { number: rest },
        open: { cells: open },
      };
      return found && { ...found, saw: { ...saw, ...found.saw } };
    });
  const room: Move<Extreme> = (left, position) => bounds(left, position, () => board.allDigits);
  const marked: Move<Extreme> = (left, position) =>
    bounds(left, position, (cell) => position.candidates[cell]);
  return [
    rung(
      "little-killer-last-square",
      "easy",
      2,
      withOpen(1, ({ open, rest }) => placing(open[0], rest, {})),
    ),
    rung("little-killer-room", "easy", 3, withOpen(board.size, room), EXTREMES),
    rung("little-killer-pair", "medium", 6, withOpen(2, listing(onlyWays))),
    rung("little-killer-bounds", "hard", 10, withOpen(board.size, marked), EXTREMES),
    rung("little-killer-sums", "hard", 24, withOpen(4, listing(onlyWays))),
    rung("little-killer-must-hold", "expert", 38, withOpen(4, listing(mustHold))),
  ];
}

function groupsOf({ cells }: DiagonalSum, board: Board): Cell[][] {
  const groups: Cell[][] = [];
  for (const cell of cells) {
    const last = groups.at(-1);
    if (last?.every((other) => board.sees(cell, other))) last.push(cell);
    else groups.push([cell]);
  }
  return groups;
}

/** Makes a move from the list of ways to fill the open squares. */
function listing(move: (clue: Listed, position: Position) => Deduction | undefined): Move {
  return ({ open, rest }, position) => {
    const fillings = fillingsOf(open, position.board, {
      key: `total ${rest}`,
      allows(digits, count) {
        const sum = digits.slice(0, count).reduce((all, digit) => all + digit);
        return count < digits.length ? sum < rest : sum === rest;
      },
    });
    return fillings && move({ cells: open, fillings }, position);
  };
}

/** The least, or the most, that squares which all differ can add up to: by their own extremes, or by those they share. */
function extremeOf(options: readonly Mask[], extreme: Extreme): number {
  const pick = extreme === "low" ? lowestDigit : highestDigit;
  let unused = options.reduce((all, own) => all | own, 0);
  let [separate, shared] = [0, 0];
  for (const own of options) {
    separate += pick(own);
    shared += pick(unused);
    unused &= ~maskOf(pick(unused));
  }
  return extreme === "low" ? Math.max(separate, shared) : Math.min(separate, shared);
}

/** No square may go further than the others, at their lowest or their highest, can make up for. */
function bounds(
  { rest, groups }: Remainder,
  position: Position,
  optionsOf: (cell: Cell) => Mask,
): Deduction<Extreme> | undefined {
  for (const extreme of EXTREMES) {
    const reach = (cells: readonly Cell[]): number => extremeOf(cells.map(optionsOf), extreme);
    const reaches = groups.map(reach);
    const limit = reaches.reduce((all, each) => all + each);
    if (Math.abs(rest - limit) >= position.board.size - 1) continue;
    const strikes = groups.flatMap((group, index) =>
      group.flatMap((cell) => {
        const own = rest - limit + reaches[index] - reach(group.filter((other) => other !== cell));
        return position.strikesIn(
          [cell],
          ~(extreme === "low" ? digitsBetween(1, own) : digitsBetween(own, position.board.size)),
        );
      }),
    );
    if (strikes.length > 0)
      return striking(
        strikes,
        { limit: { number: limit }, spare: { number: Math.abs(rest - limit) } },
        extreme,
      );
  }
  return undefined;
}
