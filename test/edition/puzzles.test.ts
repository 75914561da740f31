// Edition 1 is fixed for good. If a hash here fails, undo the change or make it a new edition: never edit the hash.
import { createHash } from "node:crypto";
import { expect, test } from "vitest";
import { generate, list } from "../../src/index.ts";
import GOLDEN from "./puzzles-1.json" with { type: "json" };

/** A key is a variant, a size and a level, then any other options as `name=value`. */
async function hashOf(key) {
  const [variant, size, level, ...more] = key.split(" ");
  const others = more
    .map((option) => option.split("="))
    .map(([name, value]) => [name, Number(value) || value]);
  const options = {
    variant,
    size: Number(size),
    level,
    seed: "golden",
    count: 1,
    jobs: 1,
    ...Object.fromEntries(others),
  };
  const hash = createHash("sha256");
  for await (const record of generate(options)) hash.update(JSON.stringify(record));
  return hash.digest("hex").slice(0, 16);
}

test.each(Object.entries(GOLDEN))("%s", async (key, hash) => {
  expect(await hashOf(key)).toBe(hash);
});

test("every kind on offer has a hash", () => {
  const kinds = list().flatMap(({ variant, size, levels }) =>
    levels.map((level) => `${variant} ${size} ${level}`),
  );
  expect(kinds.filter((kind) => !(kind in GOLDEN))).toEqual([]);
});
