import { describe, expect, test } from "vitest";
import { PuzzleParser } from "../../src/formats/parser.ts";
import { specimen } from "../variants/specimens.ts";
import { entriesIn, GRID, OTHER, outcomesOf, recordsIn, rowsOf, SOLUTION } from "./samples.ts";

const thirds = (row: string) => row.match(/.../g) ?? [];
const stacked = (grid: string) => rowsOf(grid).join("\n");
const sheet = (grid: string, delimiter = ",", blank = "") =>
  rowsOf(grid)
    .map((row) => Array.from(row, (square) => (square === "." ? blank : square)).join(delimiter))
    .join("\n");
const ruled = (grid: string, row: (parts: string[]) => string, rule: string) =>
  rowsOf(grid)
    .map((each, at) => (at === 3 || at === 6 ? `${rule}\n` : "") + row(thirds(each)))
    .join("\n");
const readable = (grid: string) =>
  ruled(grid, (parts) => ` ${[...parts.join("|")].join(" ")}`, "-------|-------|-------");
const record = (givens: string) => ({ variant: "classic", size: 9, givens });

const LAYOUTS: Record<string, (grid: string) => string> = {
  ...Object.fromEntries(
    [..."0*_-x"].map((blank) => [`${blank} for blanks`, (grid: string) => grid.replaceAll(".", blank)]),
  ),
  "an id and a rating": (grid) => `00015097c6c3 ${grid}  7.2`,
  "a hash": (grid) => `${"9f86d081884c7d65".repeat(4)}\t${grid}`,
  "a number and a comment": (grid) => `12:${grid}#from the paper`,
  "a word processor's dots": (grid) => grid.replaceAll("...", "…"),
  "rows on one line": (grid) => rowsOf(grid).join(" "),
  "81 cells": (grid) => [...grid.replaceAll(".", "0")].join(","),
  "bare rows": stacked,
  "rows of dashes": (grid) => stacked(grid).replaceAll(".", "-"),
  "double spacing": (grid) => rowsOf(grid).join("\n\n"),
  ".sdk": (grid) => `#AOur own\n#DA test\n[Puzzle]\n${stacked(grid)}`,
  ".sdk with a game under way": (grid) =>
    `[Puzzle]\n${stacked(grid)}\n[State]\n${stacked(grid.replace(".", "1"))}`,
  ".ss": (grid) => ruled(grid, (parts) => parts.join("|"), "-----------"),
  ".ss in a frame": (grid) =>
    `*-----------*\n${ruled(grid, (parts) => `|${parts.join("|")}|`, "|---+---+---|")}\n*-----------*`,
  "rules as wide as a row": (grid) => ruled(grid, (parts) => parts.join("|"), "---|---|---"),
  "box drawing": (grid) => ruled(grid, (parts) => `│${parts.join("│")}│`, "├───┼───┼───┤"),
  "a box to a square": (grid) => sheet(grid, " | ", " ").replace(/^.*$/gm, "| $& |"),
  "qqwing's readable form": (grid) => `${readable(grid)}\n\nNumber of Givens: 30\nDifficulty: Easy`,
  "a date for a title": (grid) => `2027-03-01\n${stacked(grid)}\n`,
  "a spreadsheet": (grid) => sheet(grid),
  "a spreadsheet with a title": (grid) => `Puzzle,,,,,,,,\n,,,,,,,,\n${sheet(grid)}\n,,,,,,,,`,
  "a spreadsheet with a margin": (grid) => sheet(grid, ";").replace(/^/gm, ";"),
  "pasted cells": (grid) => sheet(grid, "\t"),
  "pasted cells, trimmed": (grid) => sheet(grid, "\t").replace(/\t+$/gm, ""),
  "zeros in cells": (grid) => sheet(grid, ", ", "0"),
  "a matrix": (grid) => `[${sheet(grid, ", ", "0").replace(/^.*$/gm, "[$&],").slice(0, -1)}]`,
  "qqwing's CSV": (grid) => `Puzzle,Givens,Difficulty\n${grid},30,Easy,`,
  "CSV with quotes": (grid) => `id;"Note";PUZZLE\n1;"two\nlines; ""so""";"${grid}"`,
  "a record": (grid) => JSON.stringify(record(grid)),
  "a record as typed": (grid) =>
    JSON.stringify({ Variant: "Classic", size: "9", GIVENS: grid.replaceAll(".", "-"), solution: null }),
  "an indented array": (grid) => JSON.stringify([record(grid)], null, 2),
};

describe.each(Object.entries(LAYOUTS))("%s", (_, layout) => {
  test("reads alone, and twice over", () => {
    expect(outcomesOf(layout(GRID))).toEqual([GRID]);
    expect(outcomesOf(`${layout(GRID)}\n${layout(OTHER)}\n`)).toEqual([GRID, OTHER]);
    expect(outcomesOf(`\n${layout(GRID)}\n\n\n${layout(OTHER)}\n\n`)).toEqual([GRID, OTHER]);
  });
});

test.each([4, 6, 8, 12, 16])(
  "size %i reads from a line, from rows and from cells, in either case",
  (size) => {
    const { givens } = specimen({ size, level: "easy" });
    const numbers = sheet(givens).replace(/[A-G]/g, (letter) => String(Number.parseInt(letter, 17)));
    for (const text of [givens, givens.toLowerCase(), stacked(givens), sheet(givens), numbers]) {
      expect(recordsIn(text)).toEqual([{ variant: "classic", size, givens }]);
    }
  },
);

test("sixteen 4×4 lines are not one 16×16", () => {
  const { givens } = specimen({ size: 4 });
  expect(outcomesOf(`${givens}\n`.repeat(16))).toEqual(new Array(16).fill(givens));
});

test("an empty row is kept, in dashes or in cells", () => {
  const grid = ".".repeat(9) + GRID.slice(9);
  for (const text of [stacked(grid).replaceAll(".", "-"), sheet(grid), sheet(grid, "\t")])
    expect(outcomesOf(text)).toEqual([grid]);
});

test("a solution beside or after a puzzle is its stated solution", () => {
  const texts = [
    `${GRID},${SOLUTION}`,
    `${GRID}\n${SOLUTION}`,
    `${readable(GRID)}\n\nSolution:\n${readable(SOLUTION)}`,
    `quizzes,solutions\n${GRID},${SOLUTION}`,
  ];
  for (const text of texts)
    expect(entriesIn(text)).toMatchObject([{ record: { givens: GRID, solution: SOLUTION } }]);
});

test("titles, comments and columns are kept", () => {
  expect(recordsIn(`Monday's\n${stacked(GRID)}`)).toEqual([{ ...record(GRID), title: "Monday's" }]);
  expect(recordsIn(`${GRID} # rated 7.2`)).toEqual([{ ...record(GRID), comment: "rated 7.2" }]);
  expect(recordsIn(`puzzle,Source,clues\n${GRID},us,30`)).toEqual([
    { ...record(GRID), source: "us", "clues column": "30" },
  ]);
});

test("words that hold no puzzle are accounted for", () => {
  expect(entriesIn(`${GRID}\nsee over\n${OTHER}`)).toMatchObject([
    { line: 1 },
    { line: 2, aside: "see over" },
    { line: 3 },
  ]);
});

const DAMAGED: Record<string, [string, RegExp]> = {
  "a short line": [GRID.slice(1), /^2: This grid has 80 squares, but a 9×9 has 81/],
  "a letter for a digit": [GRID.replace("6", "b"), /^2: r1c3 holds "b"/],
  "two grids on a line": [`${GRID} ${OTHER}`, /^2: .*several grids/],
  "a short row": [stacked(GRID).replace("2...9", "2..9"), /^3: This row has 8 squares/],
  "a lost row": [`${rowsOf(GRID).slice(1).join("\n")}\n`, /^2: .* 8 rows of 9 squares/],
  "a lost cell": [sheet(GRID).replace("2,,,,9", "2,,,9"), /^3: This row has 8 cells/],
  "a grid that could lie two ways": [
    `${sheet(".".repeat(9) + GRID.slice(9))}\n,,,,,,,,`,
    /^2: It is not clear where/,
  ],
  "a grid rounded by a spreadsheet": ["6.80004E+78", /^2: A spreadsheet has turned/],
  "two signs for empty in a 16×16": [`A${"0".repeat(55)}${".".repeat(200)}`, /^2: .*"0" may be a digit/],
  "a record cut short": [JSON.stringify(record(GRID)).slice(0, 50), /^2: This record is not valid JSON/],
  "a record nested too deeply": [`{"a":${"[".repeat(9999)}${"]".repeat(9999)}}`, /^2: .*too large/],
  "a very long line": [`a${" ".repeat(900_000)}b`, /^2: .*too long/],
  "a line of over 1 MB": ["1".repeat(1_100_000), /^2: .*over 1 MB/],
};

test.each(Object.entries(DAMAGED))("%s is named, and hides nothing after it", (_, [text, message]) => {
  expect(outcomesOf(`${OTHER}\n${text}\n${OTHER}`)).toEqual([OTHER, expect.stringMatching(message), OTHER]);
});

test("a grid that has lost a row does not spoil the next", () => {
  expect(outcomesOf(`${rowsOf(GRID).slice(1).join("\n")}\n\n${stacked(OTHER)}`)).toEqual([
    expect.stringMatching(/^1: /),
    OTHER,
  ]);
});

test("a record that is left open does not swallow the next", () => {
  const text = `{"variant":"classic",\n${JSON.stringify(record(GRID))}`;
  expect(outcomesOf(text)).toEqual([expect.stringMatching(/^1: .*not valid JSON/), GRID]);
});

test("a quotation mark left open does not swallow the next row", () => {
  expect(outcomesOf(`puzzle,note\n${GRID},"open\n${OTHER},shut`)).toEqual([
    expect.stringMatching(/^2: .*never closed/),
    OTHER,
  ]);
});

test("a cell that is no digit is named", () => {
  expect(outcomesOf(sheet(GRID).replace("6", "n/a"))[0]).toMatch(/^1: A cell in this row holds "n\/a"/);
});

test.each([
  ["a JSON array on one line", JSON.stringify(new Array(20_000).fill(record(GRID))), 20_000],
  ["ruled grids", `${readable(GRID)}\n\n`.repeat(500), 500],
])("%s is read as a stream", (_, text, count) => {
  const reader = new PuzzleParser();
  let early = 0;
  for (let at = 0; at < text.length; at += 65_536)
    early += reader.push(text.slice(at, at + 65_536)).filter((entry) => "record" in entry).length;
  expect(early).toBeGreaterThan(count / 2);
  expect(early + reader.end().length).toBe(count);
});
