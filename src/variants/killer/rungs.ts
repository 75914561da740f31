import type { Board } from "../../core/board.ts";
import { eachClue } from "../../logic/clues/each-clue.ts";
import { type Ladder, lazily, type Rung, rung } from "../../logic/rung.ts";
import type { Cage } from "../common/cages.ts";
import { cageMustHold, cageSets, lastSquare } from "./cage-sets.ts";
import { groupsPriced, houseZones, spanZones, squaresPriced } from "./innies-outies.ts";

const INNIE_OUTIE = "innie-outie";

export function killerRungs(cages: readonly Cage[], board: Board): Rung[] {
  return [
    rung("cage-last-square", "easy", 1, eachClue(cages, lastSquare)),
    rung("cage-sets", "easy", 3, eachClue(cages, cageSets)),
    rung("cage-must-hold", "medium", 6, eachClue(cages, cageMustHold)),
    rung(
      INNIE_OUTIE,
      "hard",
      12,
      lazily(() => squaresPriced(cages, board, houseZones(board))),
    ),
    rung(
      "innie-outie-span",
      "expert",
      25,
      lazily(() => squaresPriced(cages, board, spanZones(board))),
    ),
    rung(
      "innie-outie-group",
      "expert",
      35,
      lazily(() => groupsPriced(cages, board)),
    ),
  ];
}

/** A hard killer is one that needs an innie or outie and nothing more, so every other hard rung counts as expert. */
export function regradeForKiller(ladder: Ladder): Ladder {
  return ladder.map((each) =>
    each.level === "hard" && each.technique !== INNIE_OUTIE
      ? rung(each.technique, "expert", each.cost, each.find)
      : each,
  );
}
