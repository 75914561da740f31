import { expect, test } from "vitest";
import { z } from "zod";
import { DataFile } from "../../src/formats/data-file.ts";
import { cli } from "../cli/run-cli.ts";
import { scratch } from "../support/scratch.ts";
import { GRID } from "./samples.ts";

const keys = {
  title: z.string(),
  author: z.string(),
  count: z.int(),
  inches: z.number(),
  paper: z.string().meta({ examples: ["a4"] }),
};
const schema = z.strictObject({ ...keys, sections: z.array(z.strictObject(keys).partial()) }).partial();

function opened(text) {
  const file = new DataFile("my.yaml", undefined, text);
  return { read: file.read(schema), warnings: file.warnings };
}

test.each([
  ["title: Sudoku #1", { title: "Sudoku" }, /line 1: "title" is read as "Sudoku".*"#1".*quotes/],
  ["title: Book # 2", { title: "Book" }, /"# 2"/],
  ["title: We love #sudoku", { title: "We love" }, /"#sudoku"/],
  ["title: #1 Sudoku", {}, /is read as empty/],
  ["title: This is book\n  #3 of five", { title: "This is book" }, /"#3 of five"/],
  ["\r\nauthor: &Co Press\r\n", { author: "Press" }, /line 2: .*"&Co".*quotes/],
  ["title: !Wow Puzzles", { title: "Puzzles" }, /"!Wow"/],
  ["count: 1.000", { count: 1 }, /Write 1000 or 1/],
  ['{"count": 12.000}', { count: 12 }, /Write 12000 or 12/],
  [
    "sections:\n  - count: 2\n  - title: Set #2",
    { sections: [{ count: 2 }, { title: "Set" }] },
    /line 3: "title"/,
  ],
])("%j is read as YAML has it, with a warning", (text, read, warning) => {
  expect(opened(text)).toEqual({ read, warnings: [expect.stringMatching(warning)] });
});

test.each([
  "title: Winter # for the club",
  "title: Winter # 2 lines at most",
  "title: Winter   #aligned",
  "title: Winter #TODO",
  "title: Winter\n#1 is next\ncount: 2",
  "title: # none yet",
  'title: "Sudoku #1" #2',
  "title: |\n  Sudoku #1",
  "title: No#1",
  "title: &both Me\nauthor: *both",
  "title: !!str 007",
  "title: 1.000\ninches: 1.000",
  "count: 12 #12 will do\npaper: a5 #small",
])("%j gets none", (text) => {
  expect(opened(text).warnings).toEqual([]);
});

test("a number with a dot for its thousands is refused for that", () => {
  expect(() => opened("count: 1.500")).toThrow(/the dot in 1.500 is a decimal point. Write 1500/);
});

test("the warning is heard from a recipe, and from a template under every command", async () => {
  const dir = scratch();
  const language = ["--language", dir.write("mine.yaml", "heading.answers: Key #1")];
  const recipe = dir.write("book.yaml", "title: Sudoku #1\nseed: a\ncount: 1");
  const runs = [
    ["book", recipe, "--dry-run"],
    ["book", dir.write("plain.yaml", "seed: a\ncount: 1"), "--dry-run", ...language],
    ["-n", "1", "--dry-run", ...language],
    ["-n", "1", "--format", "svg", "-o", dir.path("images"), ...language],
    ["explain", GRID, ...language],
  ];
  for (const args of runs) {
    expect(await cli(...args), args.join(" ")).toMatchObject({
      code: 0,
      err: expect.stringMatching(/Warning: .*yaml, line 1: .*"#1"/),
    });
  }
});
