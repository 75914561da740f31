// Minutes are in tenths here, so that they are whole numbers. Each level's sample is sorted.

type Samples = readonly (readonly number[])[];

/** So few puzzles lie beyond these shares that a band ends there. */
const TAILS = [0.02, 0.97];

export function quantile(sorted: readonly number[], share: number): number {
  return sorted[Math.min(sorted.length - 1, Math.floor(share * sorted.length))];
}

export function usualRange(sorted: readonly number[]): [number, number] {
  return [quantile(sorted, TAILS[0]), quantile(sorted, TAILS[1])];
}

/** A sample is small, so each of its times stands for those within about this share of it. */
const BLUR = 0.03;

/**
 * Bands that follow each other, and the least share of a level that they keep. They are cut so that the fewest
 * puzzles have to be set for one of each level to fall within its own.
 */
export function bandsOf(samples: Samples): { bands: [number, number][]; kept: number } {
  const [least] = usualRange(samples[0]);
  const [, most] = usualRange(samples[samples.length - 1]);
  // By the end of the last band so far, the cheapest bands that end there.
  let ways = [{ end: least - 1, cost: 0, bands: [] as [number, number][] }];
  for (const [level, sample] of samples.entries()) {
    const first = level === samples.length - 1 ? most : least;
    const below = Array.from({ length: most + 1 }, (_, end) => shareUpTo(sample, end));
    const before = ways;
    ways = [];
    for (let end = first; end <= most; end++) {
      const costs = before.map((way) =>
        way.end < end ? way.cost + 1 / (below[end] - below[way.end]) : Infinity,
      );
      const cost = Math.min(...costs);
      const way = before[costs.indexOf(cost)];
      if (cost < Infinity) ways.push({ end, cost, bands: [...way.bands, [way.end + 1, end]] });
    }
  }
  if (ways.length === 0) return { bands: samples.map(usualRange), kept: 0 };
  const [{ bands }] = ways;
  const shares = bands.map(
    ([start, end], at) =>
      samples[at].filter((each) => each >= start && each <= end).length / samples[at].length,
  );
  return { bands, kept: Math.min(...shares) };
}

function shareUpTo(sample: readonly number[], end: number): number {
  const shareOf = (value: number): number => 1 / (1 + (value / (end + 0.5)) ** (1 / BLUR));
  return sample.reduce((sum, value) => sum + shareOf(value), 0) / sample.length;
}
