// The CPU time of `book`, beside that of another build: `npm run bench -- other-build FOLDER`. Both set the other's
// own grand tour, since an older build cannot read a newer recipe.
import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import { type Cost, heading, inScratchFolder, node, ours, row, verdict } from "./measure.ts";

const RUNS = 7;
/** Against the first release. */
const TARGET = 1.5;

function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1];
}

function compareWith(folder: string): void {
  const bin = join(folder, "bin", "sudoku-pack.js");
  const recipe = join(folder, "examples", "grand-tour.yaml");
  if (![bin, recipe, join(folder, "dist")].every((path) => existsSync(path))) {
    console.error(`${folder} is not a built copy of sudoku-pack. Run "npm ci" in a checkout, and name that.`);
    process.exit(2);
  }
  // Each run has an empty folder, or it would compare the book with the last one's records.
  const cpuMsOf = (run: (...args: string[]) => Cost): number =>
    inScratchFolder((out) => run("book", recipe, "--jobs", "1", "--out", out).cpuMs);
  // They take turns, so that the machine's other work falls on both alike.
  const turns = Array.from({ length: RUNS }, () => [cpuMsOf(ours), cpuMsOf((...args) => node(bin, ...args))]);
  const [ourMs, otherMs] = [0, 1].map((side) => median(turns.map((turn) => turn[side])));
  heading("Book", "CPU ms", "The other build's", "Times as fast", "Target", "");
  row("The grand tour", ourMs, otherMs, otherMs / ourMs, TARGET, verdict(otherMs / ourMs >= TARGET));
}

const [other] = process.argv.slice(2);
if (other) compareWith(resolve(process.env.INIT_CWD ?? ".", other));
else console.log("Skipped other-build: name the folder of a build to compare with.");
