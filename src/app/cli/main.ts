import { EXIT } from "./command.ts";
import { tuneEngine } from "./engine-tuning.ts";
import { run } from "./run.ts";

tuneEngine(process.argv[2]);

// A failed write also reaches whoever made it, and is reported there.
for (const stream of [process.stdout, process.stderr]) stream.on("error", () => {});

// Once all is written, there is no need to take the heap apart.
process.once("beforeExit", () => process.exit());

// If Node runs out of work while `run` is still waiting, it exits with this code.
process.exitCode = EXIT.failed;
run(process.argv.slice(2)).then((code) => {
  process.exitCode = code;
});
