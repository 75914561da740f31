import { existsSync } from "node:fs";
import { setImmediate } from "node:timers/promises";
import type { Piscina } from "piscina";
import { WorkError } from "../common/errors.ts";
import { type MadePuzzle, makePuzzles } from "./make-puzzle.ts";
import type { PuzzleSpec } from "./spec.ts";
import makeBatch, { type Batch, type BatchResult } from "./worker.ts";

/** Long enough that handing a batch over costs next to nothing, and short enough for progress and Ctrl-C. */
const BATCH_MS = 50;

/** A worker takes about this long to start and get up to speed, so less work than this is done here. */
const WORKER_PAYBACK_MS = 1_000;

/** Missing when the code is run from source or from someone else's bundle, and then all the work is done on this thread. */
const WORKER = new URL("./worker.js", import.meta.url);

/** The batches that a worker holds, so that it does not wait while this thread makes one of its own. */
const BACKLOG = 3;

/** Batches per job that may be made ahead of a slow one, so that it does not leave the others idle. */
const MOST_AHEAD = 12;

/** Few objects outlive a puzzle, so a worker gains nothing from the larger heap that later versions of Node would give it. */
const WORKER_HEAP = { maxYoungGenerationSizeMb: 48 };

/**
 * Makes puzzles in index order, on this thread until workers would pay for themselves. The clock decides only
 * where and in what batches a puzzle is made, and has no say in what it is.
 */
export class BatchRunner {
  private readonly jobs: number;
  private readonly paybackMs: number;
  private readonly worker: URL;
  private pool: Piscina | undefined;

  constructor(jobs: number, paybackMs = WORKER_PAYBACK_MS, worker = WORKER) {
    this.jobs = existsSync(worker) ? jobs : 1;
    this.worker = worker;
    this.paybackMs = paybackMs;
  }

  /** `later` is how many more puzzles will be asked for after these. */
  async *make(spec: PuzzleSpec, first: number, count: number, later = 0): AsyncGenerator<MadePuzzle[]> {
    let done = 0;
    let spentMs = 0;
    let batchSize = 1;
    while (done < count) {
      const started = performance.now();
      const made = makePuzzles(spec, first + done, Math.min(batchSize, count - done));
      const tookMs = performance.now() - started;
      const msEach = tookMs / made.length;
      done += made.length;
      spentMs += tookMs;
      batchSize = Math.min(2 * batchSize, Math.ceil(BATCH_MS / msEach));
      yield made;
      await setImmediate();
      // The first puzzles run on cold code, and say little about the rest.
      const paceIsKnown = spentMs >= this.paybackMs / 5;
      const pays = paceIsKnown && msEach * (count - done + later) >= this.paybackMs;
      if (this.pool || (this.jobs > 1 && pays)) break;
    }
    if (done < count) yield* this.farmOut({ spec, first: first + done, count: count - done }, batchSize);
  }

  async close(): Promise<void> {
    await this.pool?.destroy();
  }

  /** This thread is one of the jobs: it is warm already, and makes a batch whenever it would otherwise wait. */
  private async *farmOut({ spec, first, count }: Batch, startingSize: number): AsyncGenerator<MadePuzzle[]> {
    const workers = this.jobs - 1;
    this.pool ??= await startPool(this.worker, workers);
    const pending: Pending[] = [];
    let batchSize = startingSize;
    let sent = 0;
    const hasRoom = (): boolean => sent < count && pending.length < MOST_AHEAD * this.jobs;
    const nextBatch = (): Batch => {
      // The last batches shrink, so that all jobs end together.
      const share = Math.ceil((count - sent) / (BACKLOG * this.jobs));
      const batch = { spec, first: first + sent, count: Math.min(batchSize, share) };
      sent += batch.count;
      return batch;
    };
    while (sent < count || pending.length > 0) {
      while (hasRoom() && pending.filter(({ done }) => !done).length < BACKLOG * workers)
        pending.push(pendingFor(this.pool.run(nextBatch()).catch(crashReport)));
      if (!pending[0].done && hasRoom()) {
        const [batch, started] = [nextBatch(), performance.now()];
        pending.push({ result: makeBatch(batch), done: true });
        batchSize = Math.min(
          2 * batchSize,
          Math.ceil((BATCH_MS * batch.count) / (performance.now() - started)),
        );
        await setImmediate();
        continue;
      }
      const outcome = await pending.splice(0, 1)[0].result;
      if ("refusal" in outcome) throw new WorkError(outcome.refusal);
      yield outcome.made;
    }
  }
}

interface Pending {
  readonly result: BatchResult | Promise<BatchResult>;
  done: boolean;
}

function pendingFor(result: Promise<BatchResult>): Pending {
  const pending = { result, done: false };
  result.then(() => {
    pending.done = true;
  });
  return pending;
}

async function startPool(worker: URL, threads: number): Promise<Piscina> {
  const { Piscina } = await import("piscina");
  const pool = new Piscina({
    filename: worker.href,
    minThreads: threads,
    maxThreads: threads,
    concurrentTasksPerWorker: BACKLOG,
    // Otherwise a worker makes all that it holds before it hands any back, and then has none.
    atomics: "disabled",
    resourceLimits: WORKER_HEAP,
  });
  // Such an error belongs to no batch: a thread would not start, or answered after the end. This fails any that wait.
  return pool.on("error", () => pool.destroy());
}

function crashReport(error: unknown): BatchResult {
  const cause = error instanceof Error ? error.message : String(error);
  return { refusal: `A worker thread stopped (${cause}). Run again, or with one job.` };
}
