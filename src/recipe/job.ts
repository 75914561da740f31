import { join, resolve } from "node:path";
import type { BookResult } from "../api/book.ts";
import { type Cover, type CoverDesign, coverOf } from "../cover/cover.ts";
import { loadCover } from "../cover/load-cover.ts";
import { inMillimetres } from "../draw/geometry.ts";
import { type Files, writingFiles } from "../files/output-files.ts";
import type { PuzzlesBySection } from "../layout/book.ts";
import type { Design } from "../layout/design.ts";
import type { Plan } from "../layout/plan.ts";
import { figuresOf } from "../print/figures.ts";
import { keyPathOf, recordLines, writeAll, writePdf } from "../print/write-pdf.ts";
import { loadDesign } from "../templates/load-design.ts";
import type { ProvedRecord, PuzzleRecord } from "../variants/record.ts";
import { planVolume } from "./plan.ts";
import type { OpenRecipe } from "./recipe.ts";
import type { BookPlace } from "./saved.ts";
import { type Volume, volumesOf } from "./volumes.ts";

/** What the recipes of one run share. */
export interface Batch {
  /** The files behind every recipe. */
  readonly inputs: readonly string[];
  readonly avoid: readonly PuzzleRecord[];
  readonly signal: AbortSignal | undefined;
}

/** All that a recipe's books are made from. */
interface Makings {
  readonly design: Design;
  readonly coverDesign: CoverDesign | undefined;
  readonly volumes: readonly Volume[];
}

/** One volume, laid out. A path is absent if there is no such file. */
interface Proof {
  readonly plan: Plan;
  readonly cover: Cover;
  readonly paths: { readonly interior: string } & Readonly<
    Record<"key" | "cover" | "records", string | undefined>
  >;
}

/** The books of one recipe: checked when the job is prepared, and generated when it is run. */
export class Job {
  readonly recipe: OpenRecipe;
  readonly makings: Makings;
  /** What the books are expected to come to. */
  readonly forecast: readonly BookResult[];
  private readonly batch: Batch;

  static async prepare(recipe: OpenRecipe, batch: Batch): Promise<Job> {
    const { keys, cover } = recipe;
    const design = await recipe.within([], () => loadDesign(keys, "trade"));
    const coverDesign = cover && (await recipe.within(["cover"], () => loadCover(cover, keys, design)));
    return new Job(
      recipe,
      { design, coverDesign, volumes: await volumesOf(recipe, batch.avoid, batch.signal) },
      batch,
    );
  }

  private constructor(recipe: OpenRecipe, makings: Makings, batch: Batch) {
    this.recipe = recipe;
    this.makings = makings;
    this.batch = batch;
    this.forecast = makings.volumes.map((volume) => resultOf(this.proofOf(volume)));
    if (recipe.cover?.spine !== undefined && new Set(this.forecast.map(({ pages }) => pages)).size > 1) {
      const remark = "The volumes differ in length, so one spine cannot be right for all. Even them out.";
      recipe.warnings.add(recipe.at(["cover", "spine"], remark));
    }
  }

  /** Makes sure that every file can be written. */
  claim(files: Files): void {
    this.recipe.blaming([], () => files.folder(this.recipe.keys.out, "out"));
    for (const path of this.forecast.flatMap((book) => book.files)) files.claim(path, "out");
  }

  /** A guide is as long as the puzzles make it, so with one even a dry run must have them. */
  async rehearse(onMade: () => void): Promise<readonly BookResult[]> {
    if (!this.recipe.keys.guide) return this.forecast;
    const books: BookResult[] = [];
    for (const volume of this.makings.volumes)
      books.push(resultOf(this.proofOf(volume, await puzzlesFor(volume, onMade))));
    return books;
  }

  /** A series lands whole or not at all, but only one volume's puzzles are held at a time. */
  run(onMade: () => void): Promise<BookResult[]> {
    return writingFiles(this.batch, async (files) => {
      this.claim(files);
      const books: BookResult[] = [];
      for (const volume of this.makings.volumes) {
        const puzzles = await puzzlesFor(volume, onMade);
        // Planned again from the puzzles themselves, so that a reprint from the records is the same book.
        const proof = this.proofOf(volume, puzzles);
        await this.print(proof, puzzles, files);
        books.push(resultOf(proof));
      }
      return books;
    });
  }

  private proofOf(volume: Volume, puzzles?: PuzzlesBySection): Proof {
    const { recipe } = this;
    const { design, coverDesign } = this.makings;
    const plan = planVolume(recipe, design, volume, puzzles);
    const shown = puzzles ?? volume.portions.map(({ sample }) => sample.specimens);
    const cover = coverDesign
      ? recipe.blaming(["cover"], () => coverOf(plan, shown, coverDesign))
      : { warnings: [] };
    const stem = join(recipe.keys.out, volume.number ? `${recipe.name}-${volume.number}` : recipe.name);
    const records = `${stem}.puzzles.jsonl`;
    const reprintsThem = [recipe.keys.from ?? []].flat().some((path) => resolve(path) === resolve(records));
    const paths = {
      interior: `${stem}.pdf`,
      key: plan.separateKey && keyPathOf(`${stem}.pdf`),
      cover: cover.page && `${stem}.cover.pdf`,
      records: reprintsThem ? undefined : records,
    };
    return { plan, cover, paths };
  }

  private async print({ plan, cover, paths }: Proof, puzzles: PuzzlesBySection, files: Files): Promise<void> {
    const { signal } = this.batch;
    const { coverDesign, design } = this.makings;
    const to = (path: string): Parameters<typeof writePdf>[3] => ({ files, path, signal });
    await writePdf(plan, plan.interior, puzzles, to(paths.interior));
    if (paths.key && plan.separateKey) await writePdf(plan, plan.separateKey, puzzles, to(paths.key));
    if (paths.cover && cover.page && coverDesign) {
      const pages = [cover.page];
      const look = { book: plan.book, design: { ...design, typeface: coverDesign.typeface } };
      await writePdf(look, { pages: () => pages }, puzzles, to(paths.cover));
    }
    if (paths.records) await writeAll(recordLines(puzzles), files, paths.records, signal);
  }
}

async function puzzlesFor(
  { portions, seed, number: volume }: Volume,
  onMade: () => void,
): Promise<PuzzlesBySection> {
  const puzzles: ProvedRecord[][] = [];
  for (const { records, keys, number } of portions) {
    const inBook: BookPlace = { seed, volume, section: number, sectionTitle: keys.title };
    puzzles.push((await records(onMade)).map((record) => ({ ...record, inBook })));
  }
  return puzzles;
}

function resultOf({ plan, cover: { page, spine, warnings }, paths }: Proof): BookResult {
  return {
    ...figuresOf({ ...plan, spine: spine ?? plan.spine, warnings: [...plan.warnings, ...warnings] }),
    volume: plan.book.volume,
    count: plan.sections.reduce((sum, { count }) => sum + count, 0),
    files: Object.values(paths).filter((path) => path !== undefined),
    cover: page && { width: inMillimetres(page.width), height: inMillimetres(page.height) },
  };
}
