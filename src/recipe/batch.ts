import { resolve } from "node:path";
import type { BookOptions, BookResult, RecipeResult, RecipeSource } from "../api/book.ts";
import { InputError, WorkError } from "../core/errors.ts";
import { Files } from "../files/output-files.ts";
import { filesBehind, validPuzzles } from "../input/read.ts";
import type { PuzzleRecord } from "../variants/record.ts";
import { Job } from "./job.ts";
import { labelOf, OpenRecipe } from "./recipe.ts";

/** Reads every recipe, then checks every one, and only then generates. */
export async function runBatch(
  sources: readonly RecipeSource[],
  options: BookOptions,
): Promise<RecipeResult[]> {
  const { avoid: avoided = [], dryRun, signal, onProgress, onResult, ...overrides } = options;
  const results: RecipeResult[] = [];
  const settle = (index: number, outcome: Omit<RecipeResult, "recipe">): void => {
    results[index] = { recipe: labelOf(sources[index]), ...outcome };
    onResult?.(results[index]);
  };
  /** Takes each recipe that is still standing one step further. */
  const advance = async <From, To>(
    standing: Iterable<[number, From]>,
    step: (item: From, index: number) => To | Promise<To>,
  ): Promise<Map<number, To>> => {
    const advanced = new Map<number, To>();
    for (const [index, item] of standing) {
      signal?.throwIfAborted();
      try {
        advanced.set(index, await step(item, index));
      } catch (error) {
        if (!(error instanceof InputError || error instanceof WorkError)) throw error;
        settle(index, { books: [], warnings: [], error });
      }
    }
    return advanced;
  };

  const avoid: PuzzleRecord[] = [];
  for await (const { record } of validPuzzles(avoided, "avoid")) avoid.push(record);
  const recipes = await advance(sources.entries(), (source) => new OpenRecipe(source, overrides));
  const inputs = [
    ...sources.filter((source) => typeof source === "string"),
    ...[...recipes.values()].flatMap((recipe) => recipe.inputs),
    ...filesBehind(avoided),
  ];
  const writers = new Map<string, string>();
  const jobs = await advance(recipes, async (recipe, index) => {
    const job = await Job.prepare(recipe, { inputs, avoid, signal });
    reserve(job, labelOf(sources[index]), inputs, writers);
    return job;
  });

  const portions = [...jobs.values()].flatMap(({ makings }) =>
    makings.volumes.flatMap(({ portions }) => portions),
  );
  const total = portions.reduce((sum, { generated, sample }) => sum + (generated ? sample.count : 0), 0);
  let done = 0;
  const onMade = (): void => onProgress?.({ done: ++done, total });
  await advance(jobs, async (job, index) => {
    settle(index, outcomeOf(job, await (dryRun ? job.rehearse(onMade) : job.run(onMade))));
  });
  return results;
}

/** Makes sure that a job can write its files, and that no earlier one in `writers` means to. */
function reserve(job: Job, label: string, inputs: readonly string[], writers: Map<string, string>): void {
  const rehearsal = new Files(inputs);
  try {
    job.claim(rehearsal);
  } finally {
    rehearsal.discard();
  }
  const paths = job.forecast.flatMap(({ files }) => files);
  for (const path of paths) {
    const rival = writers.get(resolve(path));
    if (rival) throw new InputError(`${rival} and ${label} would both write ${path}. Rename one of them.`);
  }
  for (const path of paths) writers.set(resolve(path), label);
}

function outcomeOf({ recipe, makings }: Job, books: readonly BookResult[]): Omit<RecipeResult, "recipe"> {
  const { seed, from } = recipe.keys;
  const chosenSeed = seed === undefined && !from ? makings.volumes[0].seed : undefined;
  return { books, warnings: [...recipe.warnings], ...(chosenSeed && { chosenSeed }) };
}
