import { puzzlesOf, remember } from "../api/generate.ts";
import { wholeNumber } from "../core/options.ts";
import { listed, quoted } from "../core/prose.ts";
import type { KeyPath } from "../formats/data-file.ts";
import { type PuzzleOptions, planRun, type Run, randomSeed } from "../generate/plan.ts";
import { Seen } from "../generate/seen.ts";
import { read } from "../input/read.ts";
import type { Sample } from "../layout/book.ts";
import { inPageOrder, sampleOf } from "../layout/sample.ts";
import { generatedSupply } from "../print/supply.ts";
import type { ProvedRecord, PuzzleRecord } from "../variants/record.ts";
import { provedFrom, Stockroom } from "./puzzle-files.ts";
import type { OpenRecipe } from "./recipe.ts";
import { counterpartOf, savedVolumes } from "./saved.ts";
import { INHERITED_KEYS, MOST_VOLUMES, type SectionRecipe } from "./schema.ts";
import { sectionSeed, twinSeed, volumeSeed } from "./seeds.ts";

/** A section of the recipe, with what it inherits. */
export interface Asked {
  readonly keys: SectionRecipe;
  readonly place: KeyPath;
  /** Counted from 1. */
  readonly number: number;
}

/** A section of one volume. */
export interface Portion extends Asked {
  readonly sample: Sample;
  /** In page order. `onMade` hears of each puzzle that is generated. */
  records(onMade: () => void): Promise<readonly ProvedRecord[]>;
  readonly generated: boolean;
}

export interface Volume {
  /** Only in a series. */
  readonly number: number | undefined;
  /** Absent if no puzzle was ever generated from it. */
  readonly seed: string | undefined;
  readonly portions: readonly Portion[];
}

/** What each volume will hold. Files of puzzles are read and proved now; new puzzles are made later, in this order. */
export async function volumesOf(
  recipe: OpenRecipe,
  avoid: readonly PuzzleRecord[],
  signal: AbortSignal | undefined,
): Promise<Volume[]> {
  const { keys } = recipe;
  if (keys.from) return reprinted(recipe, await provedFrom([keys.from].flat(), ["from"], recipe, signal));
  const sections = sectionsOf(recipe);
  const needsSeed = sections.some((section) => !section.keys.from && section.keys.seed === undefined);
  const seed = await recipe.within([], () =>
    keys.seed === undefined ? (needsSeed ? randomSeed() : undefined) : planRun({ seed: keys.seed }).seed,
  );
  const count = await recipe.within([], () => wholeNumber(keys.volumes ?? 1, "volumes", 1, MOST_VOLUMES));

  const seen = new Seen();
  await remember(avoid, seen, signal);
  const onWarning = (message: string): unknown => recipe.warnings.add(message);
  await recipe.within(["avoid"], () => remember(read(keys.avoid ?? [], { signal, onWarning }), seen, signal));
  const stockroom = new Stockroom(recipe, seen, signal);
  const streams: string[] = [];
  const suppliers: ((volume: number) => Portion | undefined)[] = [];
  for (const asked of sections) {
    if (asked.keys.from) {
      const take = await stockroom.open(asked);
      suppliers.push((volume) => ready(asked, take(volume)));
    } else {
      const options = {
        ...asked.keys,
        jobs: keys.jobs,
        seed: asked.keys.seed ?? sectionSeed(seed ?? "", asked.keys.title),
      };
      const run = await recipe.within(asked.place, () => planRun(options as PuzzleOptions));
      suppliers.push(generated(asked, apartFromTwins(run, streams, asked, recipe), seen, signal));
    }
  }
  return Array.from({ length: count }, (_, index) => {
    const portions = suppliers.flatMap((supply) => supply(index + 1) ?? []);
    if (portions.length === 0) {
      recipe.fail(["volumes"], `No puzzles are left for volume ${index + 1}. Give each section a count.`);
    }
    return { number: count > 1 ? index + 1 : undefined, seed, portions };
  });
}

function sectionsOf({ keys: book }: OpenRecipe): Asked[] {
  const inherited = Object.fromEntries(INHERITED_KEYS.map((key) => [key, book[key]]));
  return (book.sections ?? [{}]).map((own: SectionRecipe, index) => {
    // A file is taken whole, unless its own section says otherwise.
    const base = own.from ? { ...inherited, count: undefined, start: undefined } : inherited;
    const set = Object.entries(own).filter(([, value]) => value !== undefined);
    const place = book.sections ? ["sections", index] : [];
    return { keys: { ...base, ...Object.fromEntries(set) }, place, number: index + 1 };
  });
}

/** `streams` lists the orders that earlier sections have placed. */
function apartFromTwins(run: Run, streams: string[], { place }: Asked, recipe: OpenRecipe): Run {
  const shares = run.shares.map(({ spec, count }) => {
    const stream = JSON.stringify(spec);
    const twins = streams.filter((other) => other === stream).length;
    streams.push(stream);
    if (twins > 0) recipe.warnings.add(recipe.at(place, TWIN_WARNING));
    return { count, spec: { ...spec, seed: twinSeed(spec.seed, twins) } };
  });
  return { ...run, shares };
}

const TWIN_WARNING =
  "An earlier section has the same title or seed, and the same kind of puzzle. They will share none, but taking " +
  "that one out would change this one's. Give each a title or a seed of its own.";

function generated(asked: Asked, run: Run, seen: Seen, signal?: AbortSignal): (volume: number) => Portion {
  const { sample } = generatedSupply(run, {});
  return (volume) => ({
    ...asked,
    sample,
    generated: true,
    async records(onMade) {
      const shares = run.shares.map(({ spec, count }) => ({
        count,
        spec: { ...spec, seed: volumeSeed(spec.seed, volume) },
      }));
      const records: ProvedRecord[] = [];
      for await (const record of puzzlesOf({ ...run, shares }, { signal }, seen)) {
        records.push(record);
        onMade();
      }
      return inPageOrder(records, asked.keys.order ?? "score");
    },
  });
}

function ready(asked: Asked, records: readonly ProvedRecord[]): Portion | undefined {
  if (records.length === 0) return undefined;
  return { ...asked, sample: sampleOf(records), generated: false, records: async () => records };
}

/** The records decide the volumes, the sections and the order. The recipe's sections only dress them. */
function reprinted(recipe: OpenRecipe, records: readonly ProvedRecord[]): Volume[] {
  const { sections = [], perPage, keyPerPage, qr } = recipe.keys;
  const asked = sectionsOf(recipe);
  const unmatched = new Set(sections.keys());
  const volumes = savedVolumes(records).map((saved) => {
    const portions = saved.flatMap((section) => {
      const index = counterpartOf(section, saved, sections);
      unmatched.delete(index);
      const keys = { title: section.sectionTitle, perPage, keyPerPage, qr };
      return (
        ready({ ...(asked[index] ?? { keys, place: [] }), number: section.section }, section.records) ?? []
      );
    });
    return { number: saved[0].volume, seed: saved[0].seed, portions };
  });
  if (unmatched.size > 0) {
    const names = Array.from(unmatched, (index) => quoted(sections[index].title ?? `section ${index + 1}`));
    recipe.warnings.add(
      recipe.at(["from"], `The records hold no puzzles for ${listed(names)}, so the book goes without.`),
    );
  }
  return volumes;
}
