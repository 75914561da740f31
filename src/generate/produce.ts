import { WorkError } from "../core/errors.ts";
import { counted } from "../core/prose.ts";
import type { ProvedRecord } from "../variants/record.ts";
import type { Run } from "./plan.ts";
import type { Seen } from "./seen.ts";
import { Workshop } from "./workshop.ts";

/** So many repeats running means that hardly any new puzzles of the kind are left. */
const MOST_REPEATS_RUNNING = 2_000;

/**
 * The puzzles of a run, in batches. An index whose puzzle is already in `seen` is passed over, and the count is
 * made up from later ones, so a puzzle stays a function of its index whatever is being avoided.
 */
export async function* produce(run: Run, seen: Seen, signal?: AbortSignal): AsyncGenerator<ProvedRecord[]> {
  const workshop = new Workshop(run.jobs);
  let later = run.count;
  try {
    for (const { order, count } of run.shares) {
      later -= count;
      // Avoiding an earlier run of the same seed gives as many repeats running as it had puzzles.
      const patience = MOST_REPEATS_RUNNING + seen.size;
      let index = run.start;
      let kept = 0;
      let repeatsRunning = 0;
      while (kept < count) {
        signal?.throwIfAborted();
        for await (const batch of workshop.make(order, index, count - kept, later)) {
          signal?.throwIfAborted();
          const fresh = batch.filter(({ fingerprint }) => seen.add(fingerprint));
          index += batch.length;
          kept += fresh.length;
          repeatsRunning = fresh.length > 0 ? 0 : repeatsRunning + batch.length;
          if (repeatsRunning > patience) {
            const kind = `${order.size}×${order.size} ${order.variant}`;
            const found = counted(kept, `different ${kind} puzzle`);
            throw new WorkError(
              `Only ${found} turned up before all were repeats. Ask for fewer, or a larger size.`,
            );
          }
          yield fresh.map(({ record }) => record);
        }
      }
    }
  } finally {
    await workshop.close();
  }
}
