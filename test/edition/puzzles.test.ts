import { expect, test } from "vitest";
import { generate, list } from "../../src/index.ts";
import { hashOf, kindsIn, optionsOf, storedHashes } from "./hashes.ts";

const HASHES = storedHashes(1, "quick");

test.each(Object.entries(HASHES))("%s", async (key, hash) => {
  expect(await hashOf(generate(optionsOf(key, 1, "quick")))).toBe(hash);
});

test.each(["quick", "deep"])("every kind on offer has a %s hash", (depth) => {
  const hashed = new Set(Object.keys(storedHashes(1, depth)).map((key) => key.split(" count=")[0]));
  expect(kindsIn(list({ edition: 1 })).filter((kind) => !hashed.has(kind))).toEqual([]);
});
