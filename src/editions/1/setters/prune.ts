import type { Draft } from "../setter.ts";

/**
 * Takes out, in random order, the clues that the solve can do without, but leaves at least `fewest`.
 * `asClues` returns undefined for a choice of them that will not do.
 */
export function prune<Item, Clues>(
  items: readonly Item[],
  fewest: number,
  draft: Draft<Clues>,
  asClues: (items: readonly Item[]) => Clues | undefined,
): readonly Item[] {
  let kept = items;
  for (const item of draft.random.shuffled(items)) {
    if (kept.length <= fewest) break;
    const without = kept.filter((other) => other !== item);
    const clues = asClues(without);
    if (clues !== undefined && draft.tryWith(clues).open === 0) kept = without;
  }
  return kept;
}
