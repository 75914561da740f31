import { generate } from "sudoku-pack";
import { expect, test } from "vitest";
import { hashOf, optionsOf, storedHashes } from "./hashes.ts";

test.each(Object.entries(storedHashes(1, "deep")))("%s", async (key, hash) => {
  expect(await hashOf(generate(optionsOf(key, 1, "deep")))).toBe(hash);
});
