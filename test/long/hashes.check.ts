import { generate } from "sudoku-pack";
import { describe, expect, test } from "vitest";
import { EDITIONS, hashOf, isUsual, optionsOf, storedHashes } from "../edition/hashes.ts";

describe.each(EDITIONS)("edition %i", (edition) => {
  describe.each(["quick", "deep"])("%s", (depth) => {
    const hashes = Object.entries(storedHashes(edition, depth)).filter(
      ([key]) => depth === "deep" || !isUsual(key),
    );
    test.each(hashes)("%s", async (key, hash) => {
      expect(await hashOf(generate(optionsOf(key, edition, depth)))).toBe(hash);
    });
  });
});
