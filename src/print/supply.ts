import { type GenerateOptions, puzzlesOf } from "../api/generate.ts";
import { DEFAULT_SYMMETRY } from "../core/symmetry.ts";
import { editionNumbered } from "../editions/editions.ts";
import { makePuzzles } from "../generate/make-puzzle.ts";
import type { Run } from "../generate/plan.ts";
import type { Seen } from "../generate/seen.ts";
import type { Badge, Sample } from "../layout/book.ts";
import { inPageOrder, type PageOrder, sampleOf } from "../layout/sample.ts";
import { classic } from "../variants/catalogue.ts";
import type { ProvedRecord } from "../variants/record.ts";
import type { Settings } from "./remake.ts";

/** Where a section's puzzles come from: enough to plan its pages now, and the puzzles themselves later. */
export interface Supply {
  readonly sample: Sample;
  /** The number of the first puzzle: 1, unless stated. */
  readonly firstNumber?: number;
  /** The command and options that choose these puzzles again, if any do. */
  readonly remake?: { readonly words: readonly string[]; readonly settings: Settings };
  readonly badge?: Badge;
  records(order: PageOrder): Promise<readonly ProvedRecord[]>;
}

/** Puzzles that are already proved. They stay in the order given, unless they are to go by score. */
export function readySupply(records: readonly ProvedRecord[]): Supply {
  return {
    sample: sampleOf(records),
    records: async (order) => (order === "score" ? inPageOrder(records, order) : records),
  };
}

/** Puzzles still to be made. Only a specimen is made now. */
export function generatedSupply(
  run: Run,
  options: Pick<GenerateOptions, "avoid" | "signal" | "onProgress">,
  seen?: Seen,
): Supply {
  const { shares, count, start, seed, edition } = run;
  const [{ spec }] = shares;
  const { variant, size, symmetry, clues } = spec;
  const asked = shares.map((share) => share.spec.level);
  const levels = asked.flatMap((level) =>
    level === "any" ? editionNumbered(edition).offers[variant][size] : level,
  );
  const settings = {
    variant: variant === classic.name ? undefined : variant,
    size,
    level: asked.join(","),
    count,
    start: start === 1 ? undefined : start,
    symmetry: symmetry === DEFAULT_SYMMETRY ? undefined : symmetry,
    clues,
    seed,
    edition,
    avoid: options.avoid && "FILE",
  };
  return {
    sample: { count, levels, specimens: makePuzzles(spec, start, 1).map(({ record }) => record) },
    firstNumber: start,
    remake: { words: [], settings },
    async records(pageOrder) {
      const records: ProvedRecord[] = [];
      for await (const record of puzzlesOf(run, options, seen)) records.push(record);
      return inPageOrder(records, pageOrder);
    },
  };
}
