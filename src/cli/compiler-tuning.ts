// Left to itself, Node 20 spends half of a book's CPU time optimising functions that then run for a few milliseconds.
import { setFlagsFromString } from "node:v8";

/** The V8 of Node 20. Later ones have other flags, and wait longer of their own accord. */
const IS_TUNABLE = process.versions.v8.startsWith("11.3.");

/** How much bytecode a function runs between one look at whether to optimise it and the next. */
const PATIENCE = { flag: "--interrupt-budget", stock: 67_584, tuned: 600_000 };
/** How much bytecode may be inlined into one function. */
const INLINING = { flag: "--max-inlined-bytecode-size-cumulative", stock: 920, tuned: 200 };

/** These stay in the same few loops, which repay all the inlining that they can get. */
const LONG_RUNNING = ["generate", "check"];

/** Sets V8's optimiser for a command, or puts it back. Only the command does so: a library's host has its own needs. */
export function tuneCompiler(command: string | undefined, setting: "stock" | "tuned"): void {
  if (!IS_TUNABLE) return;
  for (const each of LONG_RUNNING.includes(command ?? "") ? [PATIENCE] : [PATIENCE, INLINING])
    setFlagsFromString(`${each.flag}=${each[setting]}`);
}
