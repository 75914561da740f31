import { generate } from "sudoku-pack";
import { describe, expect, test } from "vitest";
import { hashOf, isUsual, optionsOf, storedHashes } from "../edition/hashes.ts";

/** Each edition has a file of its own, so that they run side by side. */
export function testHashesOf(edition) {
  describe.each(["quick", "deep"])("%s", (depth) => {
    const hashes = Object.entries(storedHashes(edition, depth)).filter(
      ([key]) => depth === "deep" || !isUsual(key),
    );
    test.each(hashes)("%s", async (key, hash) => {
      expect(await hashOf(generate(optionsOf(key, edition, depth)))).toBe(hash);
    });
  });
}
