import { run } from "./run.ts";
import { exitOnSignals } from "./signals.ts";

// A failed write also reaches whoever made it, and is reported there.
for (const stream of [process.stdout, process.stderr]) stream.on("error", () => {});

process.exitCode = await run(process.argv.slice(2), exitOnSignals);
