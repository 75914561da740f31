import type { Board } from "../../core/board.ts";
import { digitsBetween } from "../../core/digits.ts";
import { fillingsOf } from "../../core/fillings.ts";
import { eachClue } from "../../logic/clues/each-clue.ts";
import { mustHold } from "../../logic/clues/fillings.ts";
import { betweenOpenSquares } from "../../logic/clues/relations.ts";
import type { Position } from "../../logic/position.ts";
import { type Rung, rung } from "../../logic/rung.ts";
import { type Deduction, type Strike, striking } from "../../logic/step.ts";
import { comparisons } from "../common/comparisons.ts";
import type { Path, Paths } from "../common/paths.ts";

export function thermoRungs(thermos: Paths, board: Board): Rung[] {
  const steps = thermos.flatMap((path) => path.slice(1).map((cell, i) => [cell, path[i]] as const));
  const listed = thermos.flatMap((cells) => {
    const fillings = fillingsOf(cells, board, {
      key: "rising",
      allows: (digits, count) => count < 2 || digits[count - 2] < digits[count - 1],
    });
    return fillings ? { cells, fillings } : [];
  });
  return [
    rung(
      "thermo-room",
      "easy",
      2,
      eachClue(
        thermos.map((cells) => ({ cells })),
        room,
      ),
    ),
    rung("thermo-rise", "hard", 8, betweenOpenSquares(comparisons(steps, board.size))),
    rung("thermo-must-hold", "expert", 38, eachClue(listed, mustHold)),
  ];
}

/** Each open square must leave room for the squares between it and the nearest digit, or end, on either side. */
function room({ cells }: { cells: Path }, { digits, candidates, board }: Position): Deduction | undefined {
  const highest = cells.map(() => 0);
  for (let i = cells.length - 1, above = board.size + 1; i >= 0; i--) {
    above = digits[cells[i]] || above - 1;
    highest[i] = above;
  }
  const strikes: Strike[] = [];
  for (let i = 0, lowest = 0; i < cells.length; i++) {
    lowest = digits[cells[i]] || lowest + 1;
    const outside = candidates[cells[i]] & ~digitsBetween(lowest, highest[i]);
    if (outside) strikes.push({ cell: cells[i], digits: outside });
  }
  return strikes.length > 0 ? striking(strikes, { clue: { cells } }) : undefined;
}
