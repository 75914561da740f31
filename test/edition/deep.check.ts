import { generate } from "sudoku-pack";
import { describe, expect, test } from "vitest";
import { EDITIONS, hashOf, optionsOf, storedHashes } from "./hashes.ts";

describe.each(EDITIONS)("edition %i", (edition) => {
  test.each(Object.entries(storedHashes(edition, "deep")))("%s", async (key, hash) => {
    expect(await hashOf(generate(optionsOf(key, edition, "deep")))).toBe(hash);
  });
});
