// V8 is set up for programs that run for hours. Left to itself, Node 20 spends half of a book's CPU time optimising
// functions that then run for a few milliseconds, and lets garbage grow to three times what is in use.
import { setFlagsFromString } from "node:v8";

/** For a command that sets pages, and for one that stays in the same few loops. */
type Tuning = "printing" | "streaming";

interface Setting extends Readonly<Record<Tuning, number | boolean>> {
  /** The last major version of V8 that is known to have the flag. */
  readonly until: number;
}

const SETTINGS: Readonly<Record<string, Setting>> = {
  // How much bytecode a function runs between one look at whether to optimise it and the next.
  "interrupt-budget": { printing: 200_000, streaming: 250_000, until: 11 },
  // The same for the quicker compiler of later versions, counted in calls.
  "invocation-count-for-maglev": { printing: 1_500, streaming: 400, until: 14 },
  // How much bytecode may be inlined into one function.
  "max-inlined-bytecode-size-cumulative": { printing: 200, streaming: 200, until: 14 },
  // Compiling each loop's first turn apart costs more than a run gains by it.
  "turbo-loop-peeling": { printing: false, streaming: false, until: 14 },
  // A small function is optimised early, though it will soon be inlined into its callers as well.
  "max-bytecode-size-for-early-opt": { printing: 0, streaming: 81, until: 11 },
  // The space for new objects reaches its full size at once, and not by doubling.
  "semi-space-growth-factor": { printing: 16, streaming: 16, until: 11 },
  // Other threads help to collect new objects, which pays only once there are many: see `AT_FIRST`.
  "parallel-scavenge": { printing: true, streaming: true, until: 11 },
  // How far the heap may grow past what the last full collection left.
  "heap-growing-percent": { printing: 80, streaming: 50, until: 14 },
  // Having seen some marks kept, V8 would put every page's among the old objects, which only a full collection frees.
  "allocation-site-pretenuring": { printing: false, streaming: true, until: 14 },
};

/** What differs for a run's first second. */
const AT_FIRST: Readonly<Record<Tuning, Readonly<Record<string, number | boolean>>>> = {
  // A short run does best with few collections of old objects, and little fresh memory for new ones.
  printing: { "heap-growing-percent": 400, "semi-space-growth-factor": 1, "parallel-scavenge": false },
  // What is hot by then is the inner loops, which repay being optimised soon and well. The rest does not.
  streaming: { "interrupt-budget": 70_000, "max-inlined-bytecode-size-cumulative": 920 },
};

/** Only the command does this. The library leaves its host's flags alone. */
export function tuneEngine(command: string | undefined): void {
  const tuning: Tuning = command === "generate" || command === "check" ? "streaming" : "printing";
  const version = Number.parseInt(process.versions.v8, 10);
  const set = (flag: string, value = SETTINGS[flag][tuning]): void => {
    if (version <= SETTINGS[flag].until) setFlagsFromString(spelt(flag, value));
  };
  for (const flag of Object.keys(SETTINGS)) set(flag, AT_FIRST[tuning][flag]);
  for (const flag of Object.keys(AT_FIRST[tuning])) setTimeout(() => set(flag), 1_000).unref();
}

function spelt(flag: string, value: number | boolean): string {
  return typeof value === "number" ? `--${flag}=${value}` : `--${value ? "" : "no-"}${flag}`;
}
