// A released edition is fixed for good. If a hash fails, undo the change or make it a new edition: never edit the hash.
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";

export const SEEDS = { quick: "golden", deep: "deeper" };

/** `npm test` runs the quick hashes of single variants up to hard, at the usual symmetry. `test:long` runs the rest. */
export const isUsual = (key) => !/^\S*\+| (expert|evil|extreme|any) |symmetry=/.test(key);

export const EDITIONS = [1, 2];

export const fileOf = (edition, depth) => new URL(`hashes-${edition}-${depth}.json`, import.meta.url);

export const storedHashes = (edition, depth) => JSON.parse(readFileSync(fileOf(edition, depth), "utf8"));

/** Overlapping grids that lack a symmetry refuse it. */
const LACKING = /^(twodoku .*=mirror|windmill .*=(mirror|diagonal))$/;

/** Whatever else can change a puzzle, from edition 2 on. */
const MADE_TO_ORDER = [
  "classic 9 medium start=1000001",
  "classic 9 medium seed=é",
  "classic 9 easy clues=45",
  "classic 9 hard clues=28",
  "classic 8 medium clues=24 symmetry=none",
  "thermo 9 medium clues=16 symmetry=mirror",
  "kropki 9 hard clues=6",
  "battleship 9 medium clues=30",
  "classic 9 any minutes=8..12",
  "classic 9 any minutes=..3",
  "classic 9 any minutes=30..",
  "killer 9 medium minutes=20..22",
  "thermo 9 any minutes=10",
  "classic 9 any technique=hidden-pair",
  "classic 9 any technique=x-wing",
  "classic 9 any technique=xy-chain",
  "killer 9 any technique=cage-must-hold",
  "classic 9 any noPencil=true",
  "jigsaw 9 hard noPencil=true",
  "classic 9 medium pattern=heart",
  "classic 9 any pattern=2,0,2,7",
  "thermo 9 easy pattern=diamond",
  "kropki 9 any pattern=ring",
  "classic 9 any symmetry=mirror clues=30 minutes=3..9 technique=hidden-single noPencil=true",
  "classic 9 any pattern=star minutes=..15",
  "calcudoku 5 easy operators=+ noPencil=true",
  "calcudoku 6 medium operators=+-",
  "calcudoku 6 any operators=*/",
];

/**
 * What an edition's hashes cover: every variant, size, level and symmetry, with `any` as one more level. Edition 2
 * has so many kinds that its quick hashes keep to the usual symmetry.
 */
export function kindsIn(offers, edition, depth) {
  const others = edition === 1 || depth === "deep" ? ["mirror", "diagonal", "none"] : [];
  const symmetries = ["", ...others.map((symmetry) => ` symmetry=${symmetry}`)];
  const kinds = offers.flatMap(({ variant, size, levels }) =>
    [...levels, "any"].flatMap((level) =>
      symmetries.map((symmetry) => `${variant} ${size} ${level}${symmetry}`),
    ),
  );
  return edition === 1 ? kinds : [...kinds.filter((kind) => !LACKING.test(kind)), ...MADE_TO_ORDER];
}

/** A key is a variant, a size and a level, then any other options as `name=value`. */
export function optionsOf(key, edition, depth) {
  const [variant, size, level, ...more] = key.split(" ");
  const others = more
    .map((option) => option.split("="))
    .map(([name, value]) => [name, value === "true" || Number(value) || value]);
  const usual = { variant, size: Number(size), level, edition, seed: SEEDS[depth], count: 1, jobs: 1 };
  return { ...usual, ...Object.fromEntries(others) };
}

/** In edition 1, `minutes` is only an estimate about a puzzle. From edition 2 on, it helps to choose and order them. */
export async function hashOf(records) {
  const hash = createHash("sha256");
  for await (const record of records)
    hash.update(JSON.stringify(record.origin.edition === 1 ? { ...record, minutes: undefined } : record));
  return hash.digest("hex").slice(0, 16);
}
