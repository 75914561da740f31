import { join, resolve } from "node:path";
import type { Puzzles } from "../book/book.ts";
import type { Design } from "../book/design.ts";
import type { Plan } from "../book/plan.ts";
import type { Standing } from "../book/recipe/saved.ts";
import { sampleOf } from "../book/sample.ts";
import type { ProvedRecord, PuzzleRecord } from "../variants/record.ts";
import type { BookResult } from "./book.ts";
import { type Volume, volumesOf } from "./book-contents.ts";
import { planVolume } from "./book-plan.ts";
import type { OpenRecipe } from "./book-recipe.ts";
import { loadDesign } from "./design.ts";
import { figuresOf } from "./figures.ts";
import { type Files, writingFiles } from "./files.ts";
import { keyPathOf, printBinding, recordLines, writeAll } from "./print.ts";

/** What the recipes of one run share. */
export interface Batch {
  /** The files behind every recipe. */
  readonly inputs: readonly string[];
  readonly avoid: readonly PuzzleRecord[];
  readonly signal: AbortSignal | undefined;
}

type Paths = { readonly interior: string } & Readonly<
  Record<"key" | "cover" | "records", string | undefined>
>;

/** The books of one recipe: checked when the job is prepared, and generated when it is run. */
export class Job {
  readonly recipe: OpenRecipe;
  readonly volumes: readonly Volume[];
  /** What the books are expected to come to. */
  readonly forecast: readonly BookResult[];
  private readonly design: Design;
  private readonly batch: Batch;

  static async prepare(recipe: OpenRecipe, batch: Batch): Promise<Job> {
    const design = await recipe.within([], () => loadDesign(recipe.keys, "trade"));
    return new Job(recipe, design, await volumesOf(recipe, batch.avoid, batch.signal), batch);
  }

  private constructor(recipe: OpenRecipe, design: Design, volumes: readonly Volume[], batch: Batch) {
    this.recipe = recipe;
    this.design = design;
    this.volumes = volumes;
    this.batch = batch;
    this.forecast = volumes.map((volume) => {
      const samples = volume.portions.map(({ sample }) => sample);
      return this.resultOf(volume, planVolume(recipe, design, volume, samples));
    });
  }

  /** Makes sure that every file can be written. */
  claim(files: Files): void {
    try {
      files.folder(this.recipe.keys.out, "out");
      for (const path of this.forecast.flatMap((book) => book.files)) files.claim(path, "out");
    } catch (error) {
      throw this.recipe.blamed([], error);
    }
  }

  /** A series lands whole or not at all, but only one volume's puzzles are held at a time. */
  run(onMade: () => void): Promise<BookResult[]> {
    return writingFiles(this.batch, async (files) => {
      this.claim(files);
      const books: BookResult[] = [];
      for (const volume of this.volumes) {
        const puzzles: ProvedRecord[][] = [];
        for (const { records, keys, number } of volume.portions) {
          const book: Standing = {
            seed: volume.seed,
            volume: volume.number,
            section: number,
            sectionTitle: keys.title,
          };
          puzzles.push((await records(onMade)).map((record) => ({ ...record, book })));
        }
        books.push(await this.print(volume, puzzles, files));
      }
      return books;
    });
  }

  private async print(volume: Volume, puzzles: Puzzles, files: Files): Promise<BookResult> {
    const { signal } = this.batch;
    // Planned again from the puzzles themselves, so that a reprint from the records is the same book.
    const plan = planVolume(this.recipe, this.design, volume, puzzles.map(sampleOf));
    const { interior, key, records } = this.pathsOf(volume, plan);
    await printBinding(plan, plan.interior, puzzles, { files, path: interior, signal });
    if (key && plan.separateKey)
      await printBinding(plan, plan.separateKey, puzzles, { files, path: key, signal });
    if (records) await writeAll(recordLines(puzzles), files, records, signal);
    return this.resultOf(volume, plan);
  }

  private resultOf(volume: Volume, plan: Plan): BookResult {
    return {
      ...figuresOf(plan),
      volume: volume.number,
      count: plan.sections.reduce((sum, { count }) => sum + count, 0),
      files: Object.values(this.pathsOf(volume, plan)).filter((path) => path !== undefined),
    };
  }

  private pathsOf({ number }: Volume, { separateKey }: Plan): Paths {
    const { name, keys } = this.recipe;
    const stem = join(keys.out, number ? `${name}-${number}` : name);
    const records = `${stem}.puzzles.jsonl`;
    const reprintsThem = [keys.from ?? []].flat().some((path) => resolve(path) === resolve(records));
    return {
      interior: `${stem}.pdf`,
      key: separateKey && keyPathOf(`${stem}.pdf`),
      cover: undefined,
      records: reprintsThem ? undefined : records,
    };
  }
}
