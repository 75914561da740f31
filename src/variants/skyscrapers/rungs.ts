import type { Board, House } from "../../core/board.ts";
import type { Digit } from "../../core/digits.ts";
import {
  digitsBetween,
  digitsOf,
  digitsUpTo,
  highestDigit,
  lowestBit,
  lowestDigit,
  type Mask,
  maskOf,
} from "../../core/digits.ts";
import { eachClue } from "../../logic/clues/each-clue.ts";
import type { Position } from "../../logic/position.ts";
import { type Rung, rung, type Technique } from "../../logic/rung.ts";
import { type Deduction, striking } from "../../logic/step.ts";
import { houseFacing, type OutsideClue, type OutsideClues } from "../common/outside.ts";

interface View extends OutsideClue {
  readonly houses: readonly House[];
}

/** How many would be seen, if a square held a digit that is struck: too few, too many, or now one and now the other. */
const MISCOUNTS = ["few", "many", "wrong"] as const;

type Miscount = (typeof MISCOUNTS)[number];

export function viewRungs(clues: OutsideClues, board: Board): Rung[] {
  const views = clues.map((clue): View => ({ ...clue, houses: houseFacing(clue, board) }));
  const twos = views.filter(({ value }) => value === 2);
  const counting = (fewestOpen: number, mostOpen: number): Technique<Miscount> =>
    eachClue(views, (view, position) => {
      const open = openInFront(view, position);
      return open >= fewestOpen && open <= mostOpen ? miscount(view, position) : undefined;
    });
  return [
    rung("view-distance", "easy", 2, eachClue(views, distance), ["one", undefined]),
    rung("view-of-two", "medium", 5, eachClue(twos, viewOfTwo)),
    rung("view-count", "medium", 7, counting(1, 3), MISCOUNTS),
    rung("view-long-count", "hard", 20, counting(4, 5), MISCOUNTS),
    rung("view-full-count", "expert", 40, counting(6, board.size), MISCOUNTS),
  ];
}

function evidence({ houses, cells, value }: View): Deduction["saw"] {
  return {
    house: { houses },
    first: { cells: [cells[0]] },
    count: { number: value },
    tallest: { number: cells.length },
  };
}

/** A tall digit near the clue would hide too many, and a view of 1 starts with the tallest. */
function distance(view: View, position: Position): Deduction<"one" | undefined> | undefined {
  const { cells, value } = view;
  const { length } = cells;
  const most = length - value + 1;
  const strikes =
    value === 1
      ? position.strikesIn([cells[0]], ~maskOf(length))
      : cells.flatMap((cell, i) => position.strikesIn([cell], ~digitsUpTo(most + i)));
  if (strikes.length === 0) return undefined;
  return striking(strikes, { ...evidence(view), most: { number: most } }, value === 1 ? "one" : undefined);
}

/** With two seen, the first square hides all that stand between it and the tallest. */
function viewOfTwo(view: View, position: Position): Deduction | undefined {
  const [first, ...rest] = view.cells;
  const tallest = maskOf(view.cells.length);
  const nearest = rest.findIndex((cell) => position.options(cell) & tallest);
  if (nearest < 0) return undefined;
  const hidden = rest.slice(0, nearest);
  const least = Math.max(hidden.length, ...hidden.map((cell) => lowestDigit(position.options(cell)))) + 1;
  const most = highestDigit(position.options(first) & ~tallest);
  const strikes = [
    ...position.strikesIn([first], digitsUpTo(least - 1)),
    ...position.strikesIn([...hidden, rest[nearest]], digitsBetween(most, view.cells.length - 1)),
  ];
  if (strikes.length === 0) return undefined;
  return striking(strikes, { ...evidence(view), nearest: { cells: [rest[nearest]] } });
}

/** How many open squares bear on the count: those as far as the last place for the tallest digit. */
function openInFront({ cells }: View, position: Position): number {
  const last = cells.findLastIndex((cell) => position.options(cell) & maskOf(cells.length));
  let open = 0;
  for (let i = 0; i <= last; i++) if (position.candidates[cells[i]]) open++;
  return open;
}

/** Strikes from one square the digits with which the count cannot come right. */
function miscount(view: View, position: Position): Deduction<Miscount> | undefined {
  const { cells, value } = view;
  const counts = countsByCandidate(cells.map((cell) => position.options(cell)));
  const wanted = 1 << value;
  for (const [i, cell] of cells.entries()) {
    const wrong = digitsOf(position.candidates[cell]).filter((digit) => !(counts(i, digit) & wanted));
    // A digit with which the line cannot be filled at all is for the classic rungs to find.
    const struck = wrong.filter((digit) => counts(i, digit) !== 0);
    if (struck.length === 0) continue;
    const seen = struck.reduce((all, digit) => all | counts(i, digit), 0);
    const digits = struck.reduce((all, digit) => all | maskOf(digit), 0);
    const form = seen < wanted ? "few" : seen % wanted === 0 ? "many" : "wrong";
    return striking(
      [{ cell, digits }],
      { ...evidence(view), target: { cells: [cell] }, tried: { digits } },
      form,
    );
  }
  return undefined;
}

/**
 * For a digit in a square, the counts that the line can show: bit n is set if n digits can be seen. The set of
 * digits in front of a square is all that matters of them, since the next is seen just if it is above them all.
 */
function countsByCandidate(options: readonly Mask[]): (index: number, digit: Digit) => number {
  const size = options.length;
  const counts = new Int32Array(size * size);
  const ahead = new Map<Mask, number>([[digitsUpTo(size), 1]]);
  const countsAhead = (used: Mask, index: number): number => {
    let found = ahead.get(used);
    if (found !== undefined) return found;
    found = 0;
    for (let rest = options[index] & ~used; rest; rest &= rest - 1) {
      const digit = rest & -rest;
      found |= countsAhead(used | digit, index + 1) << (digit > used ? 1 : 0);
    }
    ahead.set(used, found);
    return found;
  };

  let behind = new Map<Mask, number>([[0, 1]]);
  for (let index = 0; index < size; index++) {
    const next = new Map<Mask, number>();
    for (const [used, before] of behind) {
      for (let rest = options[index] & ~used; rest; rest &= rest - 1) {
        const digit = rest & -rest;
        const after = countsAhead(used | digit, index + 1);
        if (after === 0) continue;
        const soFar = digit > used ? before << 1 : before;
        next.set(used | digit, (next.get(used | digit) ?? 0) | soFar);
        // Multiplying by a single bit shifts, and so adds its count to each of the others.
        for (let bits = after; bits; bits &= bits - 1)
          counts[index * size + lowestBit(digit)] |= soFar * (bits & -bits);
      }
    }
    behind = next;
  }
  return (index, digit) => counts[index * size + digit - 1];
}
