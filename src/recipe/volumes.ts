import { listed, quoted } from "../core/prose.ts";
import { randomSeed } from "../generate/choose-edition.ts";
import { checkedSeed } from "../generate/plan.ts";
import { Seen } from "../generate/seen.ts";
import { remember } from "../input/avoid.ts";
import { read } from "../input/read.ts";
import { withDefaults } from "../options/options.ts";
import type { PuzzleSupply } from "../print/supply.ts";
import { generatedSupply, readySupply, sampleOfRun } from "../print/supply.ts";
import type { ProvedRecord, PuzzleRecord } from "../variants/record.ts";
import { PuzzleFiles, provedFrom } from "./puzzle-files.ts";
import type { OpenRecipe } from "./recipe.ts";
import { counterpartOf, savedVolumes } from "./saved.ts";
import { inVolume, orderOf, SectionRuns, wouldGenerate } from "./section-runs.ts";
import type { RecipeSection } from "./sections.ts";
import { sectionsOf } from "./sections.ts";

/** A section of one volume, with its puzzles. */
export interface FilledSection extends RecipeSection {
  readonly supply: PuzzleSupply;
}

export interface VolumeContents {
  /** Only in a series. */
  readonly number: number | undefined;
  /** Absent if no puzzle was ever generated from it. */
  readonly seed: string | undefined;
  readonly sections: readonly FilledSection[];
  /** The editions of the sections that do not name their own. */
  readonly editions: readonly number[];
  /** For a reprint: its records are just those that the recipe would generate. */
  readonly asGenerated?: boolean;
}

/** What each volume will hold. Files of puzzles are read and proved now; new puzzles are made later, in this order. */
export async function volumesOf(
  recipe: OpenRecipe,
  avoid: readonly PuzzleRecord[],
  signal: AbortSignal | undefined,
): Promise<VolumeContents[]> {
  const { keys } = recipe;
  if (keys.from) return reprinted(recipe, await provedFrom([keys.from].flat(), ["from"], recipe, signal));

  const sections = sectionsOf(keys);
  const needsSeed = sections.some((section) => !section.keys.from && section.keys.seed === undefined);
  const seed =
    keys.seed === undefined ? (needsSeed ? randomSeed(keys.edition) : undefined) : checkedSeed(keys.seed);
  const seen = new Seen();
  await remember(avoid, seen, signal);
  const onWarning = (message: string): unknown => recipe.warnings.add(message);
  await recipe.within(["avoid"], () => remember(read(keys.avoid ?? [], { signal, onWarning }), seen, signal));

  const files = new PuzzleFiles(recipe, seen, signal);
  const runs = new SectionRuns({ seed, jobs: keys.jobs, onNote: recipe.flags.onNote }, (keyPath, remark) =>
    onWarning(recipe.at(keyPath, remark)),
  );
  const editions: number[] = [];
  const suppliers: ((volume: number) => PuzzleSupply)[] = [];
  for (const section of sections) {
    if (section.keys.from) {
      const take = await files.open(section);
      suppliers.push((volume) => readySupply(take(volume)));
    } else {
      const run = runs.plan(section);
      if (keys.sections?.[section.number - 1].edition === undefined) editions.push(run.edition);
      const sample = sampleOfRun(run);
      suppliers.push((volume) =>
        generatedSupply(inVolume(run, volume), orderOf(section, run), seen, signal, sample),
      );
    }
  }
  const { volumes } = withDefaults(keys);
  return Array.from({ length: volumes }, (_, index) => {
    const filled = sections
      .map((section, at) => ({ ...section, supply: suppliers[at](index + 1) }))
      .filter(({ supply }) => supply.sample.count > 0);
    if (filled.length === 0)
      recipe.fail(["volumes"], `No puzzles are left for volume ${index + 1}. Give each section a count.`);
    return { number: volumes > 1 ? index + 1 : undefined, seed, editions, sections: filled };
  });
}

/** The records decide the volumes, the sections and the order. The recipe's sections give only words and layout. */
function reprinted(recipe: OpenRecipe, records: readonly ProvedRecord[]): VolumeContents[] {
  const { sections = [], perPage, keyPerPage, qr } = recipe.keys;
  const asked = sectionsOf(recipe.keys);
  const unmatched = new Set(sections.keys());
  const volumes = savedVolumes(records).map((saved) => {
    const filled = saved.map((section): FilledSection => {
      const index = counterpartOf(section, saved, sections);
      unmatched.delete(index);
      const keys = { title: section.sectionTitle, perPage, keyPerPage, qr };
      return {
        ...(asked[index] ?? { keys, keyPath: [] }),
        number: section.section,
        supply: readySupply(section.records),
      };
    });
    return {
      number: saved[0].volume,
      seed: saved[0].seed,
      sections: filled,
      editions: saved.flatMap(({ section, records: [{ origin }] }) =>
        origin && sections[section - 1]?.edition === undefined ? origin.edition : [],
      ),
      asGenerated: wouldGenerate(asked, saved),
    };
  });
  if (unmatched.size > 0) {
    const names = Array.from(unmatched, (index) => quoted(sections[index].title ?? `section ${index + 1}`));
    recipe.warnings.add(
      recipe.at(["from"], `The records hold no puzzles for ${listed(names)}, so the book goes without.`),
    );
  }
  return volumes;
}
