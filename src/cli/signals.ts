import { closeSync, existsSync } from "node:fs";
import { constants } from "node:os";
import { Worker } from "node:worker_threads";
import { isLanding } from "../files/output-files.ts";

/** Missing when the code is run from source, and then Ctrl-C waits for the proof in hand. */
const WATCHDOG = new URL("./watchdog.js", import.meta.url);

const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;
const STANDARD_ERROR = 2;

let exiting = false;

/**
 * Makes signals end the process by `exit`, which lets the library remove its half-written files. A command that
 * writes none has no need of this, and is left to be killed.
 */
export function exitOnSignals(): void {
  for (const signal of SIGNALS) process.on(signal, () => exitOn(signal));
  if (!existsSync(WATCHDOG)) return;
  // Where no thread can be had, the handlers above still end the run, only later.
  new Worker(WATCHDOG)
    .on("message", exitOn)
    .on("error", () => {})
    .unref();
}

function exitOn(signal: (typeof SIGNALS)[number]): void {
  // The watchdog can call between any two statements. After a landing, its message brings us here again.
  if (exiting || isLanding()) return;
  exiting = true;
  // Node would take the watchdog for a debugger, and say that it is waiting for it.
  process.on("exit", () => closeSync(STANDARD_ERROR));
  process.exit(128 + constants.signals[signal]);
}
