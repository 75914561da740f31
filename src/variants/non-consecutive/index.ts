import type { Board } from "../../core/board.ts";
import { pairsApart } from "../../core/cell.ts";
import type { Rung } from "../../logic/rung.ts";
import { rung } from "../../logic/rung.ts";
import { edgeMoves } from "../common/edge-moves.ts";
import type { EdgeRule } from "../common/edge-rule.ts";
import { edgeChecks, edgesOfKind } from "../common/edge-rule.ts";
import type { Variant } from "../variant.ts";
import { nonConsecutiveSetter } from "./setter.ts";
import words from "./words.json" with { type: "json" };

const RULE: EdgeRule<undefined, "none"> = {
  suits: { none: (a, b) => Math.abs(a - b) > 1 },
  edgesOf: (_, { cells, side }) => edgesOfKind("none", pairsApart(cells, side)),
};

function gapRungs(_: undefined, board: Board): Rung[] {
  const moves = edgeMoves(RULE, undefined, board);
  return [
    rung("gap-beside-digit", "easy", 2, moves.besideDigit, ["none"]),
    rung("gap-between", "hard", 8, moves.between, ["none"]),
    rung("gap-beside-places", "expert", 36, moves.besidePlaces),
  ];
}

/** No neighbours differ by one. */
export const nonConsecutive: Variant<undefined> = {
  ...edgeChecks(RULE),
  name: "non-consecutive",
  aliases: ["anti-consecutive"],
  words,
  rungs: gapRungs,
  setter: nonConsecutiveSetter,
};
