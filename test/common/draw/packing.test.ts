import { inflateSync } from "node:zlib";
import { expect, test } from "vitest";
import { Packer, packed } from "../../../src/common/draw/packing.ts";
import { Random } from "../../../src/common/random.ts";

function bytesOf(length, kinds) {
  const random = new Random("packing", length, kinds);
  return Buffer.from(Uint8Array.from({ length }, () => random.below(kinds)));
}

// With 256 kinds of byte nothing can be saved, so more comes out than goes in.
test.each(
  [0, 1, 65_535, 65_536, 65_537, 500_000].flatMap((length) => [1, 4, 256].map((kinds) => [length, kinds])),
)("%i bytes of %i kinds unpack to the same", (length, kinds) => {
  const bytes = bytesOf(length, kinds);
  expect(inflateSync(packed(bytes)).equals(bytes)).toBe(true);
});

test("pictures that are packed by turns, and pages between them, do not mix", () => {
  const pictures = [bytesOf(300_000, 256), bytesOf(300_000, 4)];
  const packers = pictures.map(({ length }) => new Packer(length));
  for (let at = 0; at < 300_000; at += 70_000) {
    for (const [index, packer] of packers.entries()) packer.add(pictures[index].subarray(at, at + 70_000));
    packed(Buffer.from("a page"));
  }
  for (const [index, packer] of packers.entries())
    expect(inflateSync(packer.end()).equals(pictures[index])).toBe(true);
});

test("zlib's 16 MB of memory is not used up, by many pages or by pictures left unfinished", () => {
  const page = bytesOf(2_000, 4);
  const first = Buffer.from(packed(page));
  for (let count = 0; count < 300; count++) {
    new Packer(page.length).add(page);
    packed(page);
  }
  expect(first.equals(packed(page))).toBe(true);
});

test("a picture may be larger than zlib's memory", () => {
  const bytes = Buffer.alloc(20_000_000, "sudoku");
  expect(inflateSync(packed(bytes)).equals(bytes)).toBe(true);
});
