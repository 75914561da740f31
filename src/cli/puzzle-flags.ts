import { type GenerateOptions, type PuzzleOptions, read } from "../index.ts";
import { asNumber, type Flag } from "./command.ts";
import type { Terminal } from "./terminal.ts";

export interface PuzzleFlags extends PuzzleOptions {
  readonly avoid?: readonly string[];
}

export const CHOOSING = "Choosing puzzles";

/** The flags that say what kind of puzzle is wanted. */
export const KIND_FLAGS: readonly Flag[] = [
  ["--variant <name>", 'a variant, or two joined by +; see "list" (default: classic)'],
  ["--size <digits>", "how many digits (default: 9, or the variant's usual size)", asNumber],
  ["--symmetry <kind>", "of the givens: rotational (default), mirror, diagonal or none"],
  ["--clues <n>", "stop digging at this many givens", asNumber],
  ["--edition <n>", "which generator (default: 1)", asNumber],
];

export const PUZZLE_FLAGS: readonly Flag[] = [
  [
    "--level <levels>",
    "easy, medium (default), hard, expert, evil or extreme; a list (easy,hard); a range (easy..expert); or any",
  ],
  ["-n, --count <n>", "how many, shared evenly among the levels (default: 12)", asNumber],
  ["--seed <text>", "the same seed gives the same puzzles (default: a random one, which is reported)"],
  ...KIND_FLAGS,
  ["--start <n>", "the index of the first puzzle (default: 1)", asNumber],
  ["--avoid <file...>", "puzzles already published, not to be repeated"],
  ["--jobs <n>", "worker threads (default: as many as pay for themselves)", asNumber],
];

/** A command's flags as the library takes them: `--avoid` is read, and progress is shown. */
export function generateOptions<Flags extends PuzzleFlags>(
  { avoid, ...flags }: Flags,
  { onProgress, warn }: Terminal,
): Omit<Flags, "avoid"> & GenerateOptions {
  return { ...flags, avoid: avoid && read(avoid, { onWarning: warn }), onProgress };
}
