import type { Level } from "../../core/level.ts";
import { scratchPosition } from "../../logic/position.ts";
import type { Ladder } from "../../logic/rung.ts";
import { solve } from "../../logic/solve.ts";
import type { Puzzle } from "../../variants/puzzle.ts";
import { ladderOf } from "../../variants/puzzle.ts";
import type { Trial } from "../../variants/setter.ts";

/** What a puzzle's hardest move is to be: any of a level, or one technique of it. */
export interface Aim {
  readonly level: Level;
  readonly technique?: string;
}

/** The rungs that must finish a puzzle, and the first few of them, which must not. */
export interface AimedLadder {
  readonly rungs: Ladder;
  readonly easier: Ladder;
}

export function ladderFor(puzzle: Puzzle, { level, technique }: Aim): AimedLadder {
  const ladder = ladderOf(puzzle, level);
  const at = ladder.findIndex((rung) => rung.technique === technique);
  if (at >= 0) return { rungs: ladder.slice(0, at + 1), easier: ladder.slice(0, at) };
  return { rungs: ladder, easier: ladder.filter((rung) => rung.level !== level) };
}

/** How far an aimed ladder gets. Valid until the next trial on the same board. */
export function trialOf(
  { board, givens }: Pick<Puzzle, "board" | "givens">,
  { rungs, easier }: AimedLadder,
): Trial {
  const position = scratchPosition(board, givens);
  solve(position, easier);
  const openBefore = position.open;
  solve(position, rungs);
  const { open, digits, candidates } = position;
  return { open, digits, candidates, tooEasy: open === openBefore };
}
