// What `bin/sudoku-pack.js` starts. It runs the bundle that the build makes of `main.ts`.
import { CompiledCode } from "./compiled-code.ts";
import { tuneEngine, tuningFor } from "./engine-tuning.ts";

const tuning = tuningFor(process.argv[2]);

/** V8 refuses bytecode, ours or Node's own, under any flags but those that it was made with. */
function withStockFlags(load: () => unknown): unknown {
  tuneEngine("stock");
  try {
    return load();
  } finally {
    tuneEngine(tuning);
  }
}

new CompiledCode(import.meta.dirname, withStockFlags).load("command.cjs");
