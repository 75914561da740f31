import { describe, expect, test } from "vitest";
import { generate, list } from "../../src/index.ts";
import { EDITIONS, hashOf, isUsual, kindsIn, optionsOf, storedHashes } from "./hashes.ts";

describe.each(EDITIONS)("edition %i", (edition) => {
  test.each(Object.entries(storedHashes(edition, "quick")).filter(([key]) => isUsual(key)))(
    "%s",
    async (key, hash) => {
      expect(await hashOf(generate(optionsOf(key, edition, "quick")))).toBe(hash);
    },
  );

  test.each(["quick", "deep"])("every kind on offer has a %s hash", (depth) => {
    const hashed = new Set(Object.keys(storedHashes(edition, depth)).map((key) => key.split(" count=")[0]));
    expect(kindsIn(list({ edition }), edition, depth).filter((kind) => !hashed.has(kind))).toEqual([]);
  });
});
