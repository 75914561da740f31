// A released edition is fixed for good. If a hash fails, undo the change or make it a new edition: never edit the hash.
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";

/** The quick hashes run with the other tests, and the deep ones in `npm run test:editions`. */
export const SEEDS = { quick: "golden", deep: "deeper" };

export const fileOf = (edition, depth) => new URL(`hashes-${edition}-${depth}.json`, import.meta.url);

export const storedHashes = (edition, depth) => JSON.parse(readFileSync(fileOf(edition, depth), "utf8"));

/** Every variant, size, level and symmetry in these offers, with `any` as one more level. */
export function kindsIn(offers) {
  return offers.flatMap(({ variant, size, levels }) =>
    [...levels, "any"].flatMap((level) =>
      ["", " symmetry=mirror", " symmetry=diagonal", " symmetry=none"].map(
        (symmetry) => `${variant} ${size} ${level}${symmetry}`,
      ),
    ),
  );
}

/** A key is a variant, a size and a level, then any other options as `name=value`. */
export function optionsOf(key, edition, depth) {
  const [variant, size, level, ...more] = key.split(" ");
  const others = more
    .map((option) => option.split("="))
    .map(([name, value]) => [name, Number(value) || value]);
  const usual = { variant, size: Number(size), level, edition, seed: SEEDS[depth], count: 1, jobs: 1 };
  return { ...usual, ...Object.fromEntries(others) };
}

/** `minutes` is an estimate about a puzzle, and no part of what an edition promises. */
export async function hashOf(records) {
  const hash = createHash("sha256");
  for await (const { minutes: _, ...record } of records) hash.update(JSON.stringify(record));
  return hash.digest("hex").slice(0, 16);
}
