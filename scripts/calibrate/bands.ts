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

/** Bands that follow each other, cut so that the level which keeps fewest of its puzzles keeps as many as it can. */
export function bandsOf(samples: Samples): { bands: [number, number][]; kept: number } {
  const mirrored = samples.map((sample) => sample.map((value) => -value).reverse()).reverse();
  for (let kept = 1; kept > 0.005; kept -= 0.01) {
    const [lowest, fromTop] = [lowestEnds(samples, kept), lowestEnds(mirrored, kept)];
    if (!lowest || !fromTop) continue;
    // Where a cut has room to move, it goes in the middle.
    const ends = lowest
      .slice(0, -1)
      .map((end, at) => Math.floor(Math.sqrt(end * (-fromTop[samples.length - 2 - at] - 1))));
    const starts = [Math.min(usualRange(samples[0])[0], lowest[0]), ...ends.map((end) => end + 1)];
    ends.push(Math.max(usualRange(samples[samples.length - 1])[1], lowest[lowest.length - 1]));
    return { bands: starts.map((start, at) => [start, ends[at]]), kept };
  }
  return { bands: samples.map(usualRange), kept: 0 };
}

/** Where each band ends if, from the gentlest up, each stops as soon as it has this share of its level. */
function lowestEnds(samples: Samples, share: number): number[] | undefined {
  const ends: number[] = [];
  for (const sample of samples) {
    const above = sample.filter((value) => value > (ends.at(-1) ?? Number.NEGATIVE_INFINITY));
    const end = above.at(Math.ceil(share * sample.length) - 1);
    if (end === undefined) return undefined;
    ends.push(end);
  }
  return ends;
}
