/*
 * These rules are fixed for good: to change one is to change every book.
 *
 * A section's seed is made from its title, and not from its place, count or layout, so no edit to one section can
 * reach another. The generator adds the variant, size and level, so sections need only differ in one of those.
 */

export function sectionSeed(bookSeed: string, title: string | undefined): string {
  const name = title?.replace(/\s+/g, " ").trim();
  return name ? `${bookSeed}/${name}` : bookSeed;
}

/** The first volume is the same book as a recipe with no volumes gives. */
export function volumeSeed(seed: string, volume: number): string {
  return volume === 1 ? seed : `${seed}@${volume}`;
}

/** Twins ask for the same puzzles with the same seed. Nothing but their order can tell them apart. */
export function twinSeed(seed: string, twinsBefore: number): string {
  return twinsBefore === 0 ? seed : `${seed}#${twinsBefore + 1}`;
}
