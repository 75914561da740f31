import { expect, test } from "vitest";
import { z } from "zod";
import { SettingsFile } from "../../src/common/settings/settings-file.ts";
import { cli } from "../app/cli/run-cli.ts";
import { GRID } from "../formats/samples.ts";
import { scratch } from "../support/scratch.ts";

const keys = {
  title: z.string(),
  author: z.string(),
  count: z.int(),
  inches: z.number(),
  paper: z.string().meta({ examples: ["a4"] }),
};
const schema = z.strictObject({ ...keys, sections: z.array(z.strictObject(keys).partial()) }).partial();

const opened = (text) => new SettingsFile("my.yaml", undefined, text).read(schema);

test.each([
  ["title: The #1 Sudoku Book", /line 1: "title" would be read as "The".*"#1 Sudoku Book".*quotes/],
  ["title: The # 1 sudoku book", /"# 1 sudoku book"/],
  ["title: The # one Sudoku", /read as "The".*"# one Sudoku"/],
  ["title: Britain’s # One Puzzle Book", /"# One Puzzle Book"/],
  ["title: Sudoku # 2 easy puzzles", /read as "Sudoku".*"# 2 easy puzzles"/],
  ["title: Book # 2", /"# 2"/],
  ["title: Sudoku # 3 of 5", /"# 3 of 5"/],
  ["title: Sudoku  # 2 for kids", /"# 2 for kids"/],
  ["title: Sudoku # IV", /"# IV"/],
  ["title: Sudoku  #One", /"#One"/],
  ["title: We love #sudoku", /"#sudoku"/],
  ["title: #1 Sudoku", /read as empty/],
  ["title: #1 in\n  puzzles", /"#1 in"/],
  ["title: This is book\n  #3 of five", /"#3 of five"/],
  ["title: Our #1 book\n  of the year", /line \d: .*a # needs quotes/],
  ["sections:\n  - { title: Set #2, count: 3 }", /line 2: .*a # needs quotes/],
  ["\r\nauthor: &Co Press\r\n", /line 2: .*"&Co".*quotes/],
  ["title: !Wow Puzzles", /"!Wow"/],
  ["title: !!Wow Puzzles", /"!!Wow"/],
  ["count: 1.000", /Write 1000 or 1/],
  ['{"count": 12.000}', /Write 12000 or 12/],
  ["sections:\n  - count: 2\n  - title: Set #2", /line 3: "title"/],
  [
    "sections:\n  - { title: Easy, Medium }",
    /line 2: There is no setting called "Medium".*comma needs quotes/,
  ],
])("%j is refused", (text, message) => {
  expect(() => opened(text)).toThrow(message);
});

test.each([
  "title: Winter # for the club",
  "title: Winter  # 2 lines at most",
  "title: 6.4mm # 120 pages",
  "title: readers.txt # 40 puzzles",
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
  "title: Winter Sudoku  # shown on the cover",
  "title: Winter # One line at most",
  "title: Macy's # the shop",
  "count: 12 # 3 pages",
  "count: &n 12",
  "sections:\n  - title: A\n    #3 to a page\n    count: 2",
])("%j opens", (text) => {
  expect(() => opened(text)).not.toThrow();
});

test("a number with a dot for its thousands is refused for that", () => {
  expect(() => opened("count: 1.500")).toThrow(/the dot in 1.500 is a decimal point. Write 1500/);
});

test("the refusal comes from a recipe, and from a template under every command", async () => {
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
      code: 2,
      err: expect.stringMatching(/yaml, line 1: .*"#1"/),
    });
  }
});
