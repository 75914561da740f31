import { type PuzzleOptions, planRun, type Run } from "../generate/plan.ts";
import { produce } from "../generate/produce.ts";
import { Seen } from "../generate/seen.ts";
import { type Puzzles, validPuzzles } from "../input/read.ts";
import { checkOptions, GENERATING } from "../options/kinds.ts";
import { fingerprintOf } from "../variants/fingerprint.ts";
import type { GeneratedRecord } from "../variants/record.ts";
import { prove } from "../variants/verdicts.ts";

export interface Progress {
  /** Puzzles made so far. */
  readonly done: number;
  readonly total: number;
}

/** How to follow and stop a long piece of work. */
export interface Control {
  readonly signal?: AbortSignal;
  readonly onProgress?: (progress: Progress) => void;
}

export interface GenerateOptions extends PuzzleOptions, Control {
  /** Puzzles not to repeat, even turned, mirrored or relabelled. */
  readonly avoid?: Puzzles;
}

/** Makes proved and graded puzzles, gentlest level first. A wrong option throws at once, before any is made. */
export function generate(options: GenerateOptions = {}): AsyncGenerator<GeneratedRecord> {
  checkOptions(options, GENERATING);
  return puzzlesOf(planRun(options), options);
}

/** The puzzles of a checked request. Runs that share `seen` share no puzzle. */
export async function* puzzlesOf(
  run: Run,
  { avoid = [], signal, onProgress }: Pick<GenerateOptions, "avoid" | keyof Control>,
  seen = new Seen(),
): AsyncGenerator<GeneratedRecord> {
  await remember(avoid, seen, signal);
  let done = 0;
  onProgress?.({ done, total: run.count });
  for await (const batch of produce(run, seen, signal)) {
    yield* batch;
    done += batch.length;
    onProgress?.({ done, total: run.count });
  }
}

/** Adds puzzles to those that will not be made again. One without a single solution never would be. */
export async function remember(records: Puzzles, seen: Seen, signal?: AbortSignal): Promise<void> {
  for await (const { puzzle } of validPuzzles(records, "avoid")) {
    signal?.throwIfAborted();
    const { verdict, answers } = prove(puzzle);
    if (verdict === "unique") seen.add(fingerprintOf(puzzle, answers[0].solution));
  }
}
