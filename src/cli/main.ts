import { constants } from "node:os";
import { run } from "./run.ts";

/**
 * Leaving by `exit` lets the library remove its half-written files. A handler must wait for a proof to end, so a
 * command that writes none is left to be killed at once.
 */
function exitOnSignals(): void {
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"] as const) {
    process.on(signal, () => process.exit(128 + constants.signals[signal]));
  }
}

// A failed write also reaches whoever made it, and is reported there.
for (const stream of [process.stdout, process.stderr]) stream.on("error", () => {});

process.exitCode = await run(process.argv.slice(2), exitOnSignals);
