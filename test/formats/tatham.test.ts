import { expect, test } from "vitest";
import { outcomesOf, recordsIn } from "./samples.ts";

// These IDs were spelt out from the format's description. The walls make dominoes that lie along the rows.
const DOMINOES = `abbba${"_".repeat(12)}`;
const dominoes = [1, 2, 3, 4].flatMap((row) =>
  [1, 3].map((column) => [`r${row}c${column}`, `r${row}c${column + 1}`]),
);

test.each([
  ["2x2:1_2l3a", { variant: "classic", size: 4, givens: "12............3." }],
  ["2X2XR2DB:1_2L3A", { variant: "diagonal", size: 4, givens: "12............3." }],
  ["https://example.org/solo.html#2x2%3A1_2l3a", { variant: "classic", size: 4, givens: "12............3." }],
  ["4x4:16zzzzzzzzzu", { variant: "classic", size: 16, givens: "G".padEnd(256, ".") }],
  ["2x3:1zi", { variant: "classic", size: 6, givens: "1".padEnd(36, ".") }],
  ["3x2:1zi", { variant: "jigsaw", clues: { regions: "AABBCC".repeat(3) + "DDEEFF".repeat(3) } }],
  [`4j:p,${"_".repeat(12)}l`, { variant: "jigsaw", clues: { regions: "ABCD".repeat(4) } }],
])("%s", (id, record) => {
  expect(recordsIn(id)).toMatchObject([record]);
});

test("a killer's totals go to their cages", () => {
  const cages = dominoes.map((cells, index) => ({ cells, total: index % 2 ? 7 : 3 }));
  expect(recordsIn(`2x2k:p,${DOMINOES},${"3a7a".repeat(4)}`)).toMatchObject([
    { variant: "killer", clues: { cages } },
  ]);
});

test("Keen's walls repeat, and its operators are ours", () => {
  const cages = dominoes.map((cells, index) => ({
    cells,
    total: [3, 1, 12, 2][index % 4],
    op: "+-*/"[index % 4],
  }));
  expect(recordsIn("4:ab3a_12,a3s1m12d2a3s1m12d2")).toMatchObject([
    { variant: "calcudoku", size: 4, clues: { cages } },
  ]);
});

test.each([
  "3:0R,0,0,0,2UL,0,0,0,0,",
  "3de:0r,0,0,0,2ul,0,0,0,0",
  "https://example.org/unequal.html#3%3A0R%2C0%2C0%2C0%2C2UL%2C0%2C0%2C0%2C0%2C",
])("Unequal's letters point at the smaller neighbour in %s", (id) => {
  const signs = ["r1c1 r1c2", "r2c2 r1c2", "r2c2 r2c1"].map((pair) => pair.split(" "));
  expect(recordsIn(id)).toMatchObject([
    { variant: "futoshiki", size: 3, givens: "....2....", clues: { signs } },
  ]);
});

test("Unequal's Adjacent mode has each bar once, and no boxes", () => {
  expect(recordsIn("3a:0R,0L,0,0,0,0,0,0,1,")).toMatchObject([
    { variant: "consecutive+futoshiki", clues: { bars: [["r1c1", "r1c2"]], signs: [] } },
  ]);
});

test.each([
  ["4:0R,0,0,0,0,0,0,0,0,", /9 squares instead of 16/],
  ["3:0U,0,0,0,0,0,0,0,0,", /r1c1 leads off the grid/],
  ["3:0R,0L,0,0,0,0,0,0,0,", /r1c1 and r1c2 disagree/],
  ["3a:0R,0,0,0,0,0,0,0,0,", /r1c1 and r1c2 disagree/],
  ["3:4R,0,0,0,0,0,0,0,0,", /digit over 3/],
  ["2x2:1_2l3", /15 squares instead of 16/],
  ["2x2:5o", /digit over 4/],
  ["3x3#12345", /random seed/],
  ["2x2q:p", /rule that is not known/],
  ["2x2k:p", /part is missing/],
  ["4j:p,y", /"y" or "z"/],
  ["5x5:a", /25 digits/],
  ["4:ab3a_12,a3", /8 cages and 1 total/],
  ["4:_99999999999,a3", /walls do not fit/],
])("%s is refused", (id, message) => {
  expect(outcomesOf(id)).toEqual([expect.stringMatching(message)]);
});
