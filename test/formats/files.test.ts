import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { checked, GRID, OTHER } from "./samples.ts";

const pathOf = (file: string) => fileURLToPath(new URL(`files/${file}`, import.meta.url));
const textOf = (file: string) => readFileSync(pathOf(file), "utf8");
const EXPECTED = textOf("expected.jsonl")
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line));

test.each(EXPECTED)(
  "$file is $verdict, however it is saved or mixed",
  async ({ file, verdict, solution }) => {
    const outcomes = async (source) =>
      (await checked(source)).reports.map((each) => [each.verdict, each.record?.solution]);
    expect(await outcomes(pathOf(file))).toEqual([[verdict, solution]]);
    const text = textOf(file).trim();
    const resaved = `\ufeff\n${text.replace(/$/gm, "  ")}\n\n${text}\n`.replaceAll("\n", "\r\n");
    expect(await outcomes({ text: resaved })).toEqual([
      [verdict, solution],
      [verdict, solution],
    ]);
  },
);

test("dates are read, or their ambiguity is named", async () => {
  const { reports, warnings } = await checked(pathOf("dates.csv"));
  expect(reports.map(({ record }) => record?.date)).toEqual(["01/03/2027", "2027-03-01", "2027-03-01"]);
  expect(warnings).toEqual([
    expect.stringMatching(/line 2: .*ambiguous: it may be 2027-03-01 or 2027-01-03/),
  ]);
});

test("numbered lines are puzzles", async () => {
  const { reports, warnings } = await checked(pathOf("numbered.txt"));
  expect(reports.map(({ record }) => record?.comment)).toEqual(["1", "2", undefined]);
  expect(warnings).toEqual([]);
});

test("curly quotes are named, once, and passed over", async () => {
  const { reports, warnings } = await checked(pathOf("smart-quotes.txt"));
  expect(reports.map(({ record }) => record?.givens)).toEqual([GRID, OTHER]);
  expect(warnings).toEqual([expect.stringMatching(/lines 1 and 2: .*curly quotes/)]);
});

test("lost zeros are named", async () => {
  const { reports } = await checked(pathOf("lost-zeros.csv"));
  expect(reports.map(({ verdict }) => verdict)).toEqual(["unreadable", "unique"]);
  expect(reports[0].problems[0].message).toMatch(/spreadsheet .* dropped 2 leading zeros/);
});

test("another publisher's difficulty is a label, and is not compared", async () => {
  const [{ record, problems }] = (
    await checked({ text: textOf("api-strings.json").replace("medium", "expert") })
  ).reports;
  expect(record).toMatchObject({ label: "expert", level: "medium" });
  expect(problems).toEqual([]);
});

test.each([
  ["hexadoku-0F.txt", /from 0 to F.* as 1 to G/],
  ["link-coloured-killer.txt", /coloured squares/],
])("what is changed in %s is said", async (file, warning) => {
  expect((await checked(pathOf(file))).warnings).toEqual([expect.stringMatching(warning)]);
});
