// Runs on a thread of its own, to hear Ctrl-C while the main thread is deep in a proof. Node hands signals only to
// the main thread's event loop, with one exception: a script run with `breakOnSigint`.
import { createRequire } from "node:module";
import { runInThisContext } from "node:vm";
import { parentPort } from "node:worker_threads";

function sleep(): void {
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0);
}

/** Does `work` until Ctrl-C cuts it short, tells the main thread, and starts again. */
function watch(work: () => void): void {
  for (;;) {
    Object.assign(globalThis, { work });
    try {
      runInThisContext("work()", { breakOnSigint: true });
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== "ERR_SCRIPT_EXECUTION_INTERRUPTED") throw error;
      interruptMainThread();
    }
  }
}

/** A message waits for the event loop. The inspector does not, and this session of it opens no port. */
function interruptMainThread(): void {
  parentPort?.postMessage("SIGINT");
  if (!process.features.inspector) return;
  const inspector: typeof import("node:inspector") = createRequire(import.meta.url)("node:inspector");
  const session = new inspector.Session();
  session.connectToMainThread();
  session.post("Runtime.evaluate", { expression: 'process.emit("SIGINT")' });
  session.disconnect();
}

// Ctrl-C often comes twice, as under npm. Between two scripts the second would kill the process before it had
// cleared up, so one watch stands round the other.
watch(() => watch(sleep));
