import { provedPuzzles } from "../check/check.ts";
import { InputError } from "../core/errors.ts";
import { counted, listed } from "../core/prose.ts";
import type { KeyPath } from "../formats/data-file.ts";
import type { Seen } from "../generate/seen.ts";
import { holdsOver, read } from "../input/read.ts";
import { MOST_PUZZLES } from "../layout/book.ts";
import { inPageOrder } from "../layout/sample.ts";
import { fingerprintOf } from "../variants/fingerprint.ts";
import { answerOf, type ProvedRecord, puzzleOf } from "../variants/record.ts";
import type { OpenRecipe } from "./recipe.ts";
import { bookPlaceOf } from "./saved.ts";
import { KIND_KEYS } from "./schema.ts";
import type { Asked } from "./volumes.ts";

/** The puzzles in some files, each proved. Faults are blamed on the key at `place`. */
export function provedFrom(
  paths: readonly string[],
  place: KeyPath,
  recipe: OpenRecipe,
  signal: AbortSignal | undefined,
): Promise<ProvedRecord[]> {
  const options = { signal, onWarning: (message: string): unknown => recipe.warnings.add(message) };
  return recipe.within(place, async () => {
    const puzzles = read(paths, options);
    if (await holdsOver(MOST_PUZZLES, puzzles)) {
      throw new InputError(
        `There are over ${counted(MOST_PUZZLES, "puzzle")} in ${listed(paths)}. Split them up.`,
      );
    }
    const records: ProvedRecord[] = [];
    for await (const record of provedPuzzles(puzzles, options)) records.push(record);
    return records;
  });
}

/** The existing puzzles that a recipe's sections draw on. Each is handed out once at most. */
export class Stockroom {
  private readonly recipe: OpenRecipe;
  private readonly seen: Seen;
  private readonly signal: AbortSignal | undefined;
  /** By file, in its order, with a gap for each puzzle that is gone. */
  private readonly shelves = new Map<string, (ProvedRecord | undefined)[]>();

  constructor(recipe: OpenRecipe, seen: Seen, signal: AbortSignal | undefined) {
    this.recipe = recipe;
    this.seen = seen;
    this.signal = signal;
  }

  /** Reads a section's files. What it returns gives the section's puzzles for each volume in turn. */
  async open({ keys, place, number }: Asked): Promise<(volume: number) => ProvedRecord[]> {
    const { recipe } = this;
    const own = recipe.keys.sections?.[number - 1] ?? {};
    const stray = [...KIND_KEYS, "seed" as const].find((key) => own[key] !== undefined);
    if (stray)
      recipe.fail(
        [...place, stray],
        `"${stray}" is for new puzzles, and these come from a file. Take it out.`,
      );
    const paths = [keys.from ?? []].flat();
    for (const path of paths) await this.shelve(path, [...place, "from"]);
    const { count, start = 1, order } = keys;

    return (volume) => {
      const records = this.take(paths, start, count ?? Infinity);
      if (count === undefined && volume > 1) {
        const remark =
          "These puzzles all go in volume 1. To spread them over the series, give the section a count.";
        recipe.warnings.add(recipe.at([...place, "from"], remark));
      } else if (records.length < (count ?? 1)) {
        const left = `${listed(paths)} ${paths.length > 1 ? "have" : "has"} ${counted(records.length, "unused puzzle")}`;
        const need = `${volume > 1 ? `volume ${volume}` : "this section"} needs ${count ?? "some"}`;
        recipe.fail(
          [...place, count ? "count" : "from"],
          `${left}, and ${need}. Add puzzles, or ask for fewer.`,
        );
      }
      // Saved records are in page order already.
      const sorted = order ? order === "score" : !records.every(bookPlaceOf);
      return sorted ? inPageOrder(records, "score") : records;
    };
  }

  /** All of a file is remembered, however little is used, so that what is generated never depends on that. */
  private async shelve(path: string, place: KeyPath): Promise<void> {
    if (this.shelves.has(path)) return;
    const folder = (await provedFrom([path], place, this.recipe, this.signal)).map((record) => {
      const puzzle = puzzleOf(record);
      return this.seen.add(fingerprintOf(puzzle, answerOf(record, puzzle).solution)) ? record : undefined;
    });
    this.shelves.set(path, folder);
    const repeats = folder.filter((record) => !record).length;
    if (repeats === 0) return;
    const remark = `Passed over ${counted(repeats, "puzzle")} in ${path}, as repeated or to be avoided.`;
    this.recipe.warnings.add(this.recipe.at(place, remark));
  }

  private take(paths: readonly string[], start: number, count: number): ProvedRecord[] {
    const taken: ProvedRecord[] = [];
    let position = 0;
    for (const folder of paths.map((path) => this.shelves.get(path) ?? [])) {
      folder.forEach((record, index) => {
        if (++position < start || !record || taken.length === count) return;
        taken.push(record);
        folder[index] = undefined;
      });
    }
    return taken;
  }
}
