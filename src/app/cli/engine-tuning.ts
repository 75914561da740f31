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
  "interrupt-budget": { printing: 200_000, streaming: 70_000, until: 11 },
  // The same for the quicker compiler of later versions, counted in calls.
  "invocation-count-for-maglev": { printing: 1_500, streaming: 400, until: 14 },
  // How much bytecode may be inlined into one function.
  "max-inlined-bytecode-size-cumulative": { printing: 200, streaming: 920, until: 14 },
  // Compiling each loop's first turn apart costs more than a run gains by it.
  "turbo-loop-peeling": { printing: false, streaming: false, until: 14 },
  // A small function is optimised early, though it will soon be inlined into its callers as well.
  "max-bytecode-size-for-early-opt": { printing: 0, streaming: 81, until: 11 },
  // The space for new objects reaches its full size at once, and not by doubling.
  "semi-space-growth-factor": { printing: 16, streaming: 16, until: 11 },
  // How far the heap may grow past what the last full collection left.
  "heap-growing-percent": { printing: 150, streaming: 50, until: 14 },
  // Having seen some marks kept, V8 would put every page's among the old objects, which only a full collection frees.
  "allocation-site-pretenuring": { printing: false, streaming: true, until: 14 },
};

/** At first the heap is so small that a short run would outgrow that share, and pay for a collection that it can do without. */
const AT_FIRST = { flag: "heap-growing-percent", value: 400, ms: 1_000 };

/** Only the command does this. The library leaves its host's flags alone. */
export function tuneEngine(command: string | undefined): void {
  const tuning: Tuning = command === "generate" || command === "check" ? "streaming" : "printing";
  const version = Number.parseInt(process.versions.v8, 10);
  const set = (flag: string, value = SETTINGS[flag][tuning]): void => {
    if (version <= SETTINGS[flag].until) setFlagsFromString(spelt(flag, value));
  };
  for (const flag of Object.keys(SETTINGS)) set(flag);
  if (tuning === "streaming") return;
  set(AT_FIRST.flag, AT_FIRST.value);
  setTimeout(() => set(AT_FIRST.flag), AT_FIRST.ms).unref();
}

function spelt(flag: string, value: number | boolean): string {
  return typeof value === "number" ? `--${flag}=${value}` : `--${value ? "" : "no-"}${flag}`;
}
