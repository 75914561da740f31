// V8 is set up for programs that run for hours. Left to itself, Node 20 spends half of a book's CPU time optimising
// functions that then run for a few milliseconds, and lets garbage grow to three times what is in use.
import { setFlagsFromString } from "node:v8";

interface Setting {
  readonly flag: string;
  readonly stock: number;
  readonly tuned: number;
  /** The last major version of V8 that is known to have the flag. */
  readonly until: number;
}

/** How much bytecode a function runs between one look at whether to optimise it and the next. */
const PATIENCE: Setting = { flag: "--interrupt-budget", stock: 67_584, tuned: 600_000, until: 11 };
/** How much bytecode may be inlined into one function. */
const INLINING: Setting = {
  flag: "--max-inlined-bytecode-size-cumulative",
  stock: 920,
  tuned: 200,
  until: 11,
};
/** How far the heap may grow past what the last full collection left. */
const GARBAGE: Setting = { flag: "--heap-growing-percent", stock: 0, tuned: 80, until: 13 };

/** These stay in the same few loops, which repay all the inlining that they can get. */
const LONG_RUNNING = ["generate", "check"];

/** Sets V8's flags for a command, or puts them back. The library leaves its host's alone. */
export function tuneEngine(command: string | undefined, to: "stock" | "tuned"): void {
  const version = Number.parseInt(process.versions.v8, 10);
  const settings = [PATIENCE, GARBAGE, ...(LONG_RUNNING.includes(command ?? "") ? [] : [INLINING])];
  for (const setting of settings)
    if (version <= setting.until) setFlagsFromString(`${setting.flag}=${setting[to]}`);
}
