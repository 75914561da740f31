import { type Board, isLine } from "../../core/board.ts";
import { lowestDigit } from "../../core/digits.ts";
import type { Level } from "../../core/level.ts";
import { eachClue, firstOf } from "../../logic/clues/each-clue.ts";
import { liveFillings, mustHold, unusedBy, waysOf } from "../../logic/clues/fillings.ts";
import type { Position } from "../../logic/position.ts";
import { type Ladder, lazily, type Rung, rung } from "../../logic/rung.ts";
import { type Deduction, placing, striking } from "../../logic/step.ts";
import { type ListedCage, labelOf, type SignedCage } from "./arithmetic.ts";
import { crossingsOf, lineNeeds, lineTotal } from "./lines.ts";

export function calcudokuRungs(cages: readonly SignedCage[], board: Board): Rung[] {
  const listed = cages.filter((cage): cage is ListedCage => cage.fillings !== undefined);
  return [
    rung("free-square", "easy", 1, freeSquare),
    rung("cage-combinations", "easy", 2, eachClue(listed, combinations)),
    rung(
      "line-total",
      "hard",
      12,
      lazily(() => firstOf(crossingsOf(listed, board), lineTotal)),
    ),
    rung("cage-claims", "expert", 8, firstOf(listed, claims)),
    rung(
      "line-needs",
      "expert",
      9,
      lazily(() => firstOf(crossingsOf(listed, board), lineNeeds)),
    ),
  ];

  /** A cage of one square, or a line's last gap. */
  function freeSquare({ digits, candidates }: Position): Deduction | undefined {
    for (const { cells, total } of cages) {
      if (cells.length === 1 && !digits[cells[0]]) return { ...placing(cells[0], total, {}), form: "cage" };
    }
    for (const line of board.houses) {
      let gaps = 0;
      let gap = 0;
      for (let i = 0; i < line.cells.length && gaps < 2; i++) {
        if (digits[line.cells[i]]) continue;
        gaps++;
        gap = line.cells[i];
      }
      if (gaps === 1 && isLine(line))
        return { ...placing(gap, lowestDigit(candidates[gap]), { house: { houses: [line] } }), form: "line" };
    }
    return undefined;
  }
}

/** What all the ways to fill a cage agree on: a digit that a square always takes, or ones that it never does. */
function combinations(cage: ListedCage, position: Position): Deduction | undefined {
  const { cells, fillings } = cage;
  const live = liveFillings(cage, position);
  if (live.length === 0) return undefined;
  const place = cells.flatMap((cell, i) => {
    const first = fillings[live[0] + i];
    return !position.digits[cell] && live.every((start) => fillings[start + i] === first)
      ? { cell, digit: lowestDigit(first) }
      : [];
  });
  const strike = place.length > 0 ? [] : unusedBy(cage, live, position);
  if (place.length + strike.length === 0) return undefined;
  const saw = { clue: { cells }, label: labelOf(cage), ways: waysOf(cage, live) };
  return place.length > 0 ? { place, strike, saw, form: "agree" } : striking(strike, saw);
}

function claims(cage: ListedCage, position: Position): Deduction | undefined {
  const found = mustHold(cage, position);
  return found && { ...found, saw: { ...found.saw, label: labelOf(cage) } };
}

const OWN = ["free-square", "cage-combinations", "line-total", "cage-claims", "line-needs"];

/** Where the classic rungs stand on this ladder: singles are its third rung, and subsets part of its fifth. */
const SHIFTED: Partial<Record<Level, Level>> = { easy: "medium", hard: "expert", expert: "evil" };

export function regradeForCalcudoku(ladder: Ladder): Ladder {
  return ladder.map((each) =>
    OWN.includes(each.technique)
      ? each
      : rung(each.technique, SHIFTED[each.level] ?? each.level, each.cost, each.find),
  );
}
