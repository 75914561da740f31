import { CANVAS_VARIANTS } from "../../src/formats/grids/canvas.ts";
/** Puzzles from our own generator, written as other programs and people write them. */
import { specimen } from "../variants/specimens.ts";
import { GRID, rowsOf, SOLUTION } from "./samples.ts";

const json = JSON.stringify;
const zeros = (grid: string) => grid.replaceAll(".", "0");
const flat = (grid: string) => [...grid].map((square) => Number.parseInt(square, 17) || 0);
const matrix = (grid: string) => rowsOf(grid).map(flat);
const lines = (grid: string, row = (squares: string, _: number) => squares) =>
  rowsOf(grid).map(row).join("\n");
const parted = (grid: string, mark: string, blank = " ") =>
  Array.from(grid, (square) => (square === "." ? blank : square)).join(mark);
const respelt = (grid: string, alphabet: string) =>
  grid.replace(/\w/g, (digit) => alphabet[Number.parseInt(digit, 17) - 1]);
const ipuz = (grid: string, more = {}) =>
  json({ version: "http://ipuz.org/v2", kind: ["http://ipuz.org/sudoku#1"], puzzle: matrix(grid), ...more });
const columnAndRow = (cell: number) => [(cell % 9) + 1, Math.floor(cell / 9) + 1];
const CELLS = Array.from({ length: 81 }, (_, cell) => cell);
const WIKI = "https://www.sudokuwiki.org";

const classic = {
  "a pretty matrix": json(matrix(GRID), null, 2),
  "a matrix with a row a line": `[\n${lines(GRID, (row) => `  ${json(flat(row))}`).replaceAll("\n", ",\n")}\n]`,
  "a matrix with a comma too many": json(matrix(GRID)).replace(/]$/, ",]"),
  "a flat list": json(flat(GRID)),
  "a pretty flat list": json(flat(GRID), null, 2),
  "rows as strings": json(rowsOf(GRID)),
  "squares as strings": json(rowsOf(GRID).map((row) => [...row])),
  "nulls for blanks": json({ puzzle: matrix(GRID), solution: matrix(SOLUTION) }).replaceAll("0", "null"),
  "digits from 0": json(flat(GRID).map((digit) => (digit ? digit - 1 : null))),
  "a deep reply": json({
    reply: { grids: [{ value: matrix(GRID), solution: matrix(SOLUTION) }], results: 1 },
  }),
  "keys of its own": json({ a: zeros(GRID), b: SOLUTION, win_rate: 50.1 }),
  "a solution apart": json({ puzzle: { rows: rowsOf(GRID) }, solution: { rows: rowsOf(SOLUTION) } }),
  "a game under way": json({ current: GRID.replace(".", "1"), start: GRID }),
  "squares as objects": json({
    grid: matrix(GRID).map((row) => row.map((value) => ({ value: value || 1, fixed: value > 0 }))),
  }),
  "a record with rows": json({
    variant: "classic",
    size: 9,
    givens: matrix(GRID),
    solution: matrix(SOLUTION),
  }),
  Python: `board = [${lines(GRID, (row) => `[${flat(row).join(", ")}]`).replaceAll("\n", ",\n         ")}]`,
  NumPy: `[${lines(GRID, (row) => `[${flat(row).join(" ")}]`).replaceAll("\n", "\n ")}]`,
  C: lines(GRID, (row) => `  {${flat(row).join(", ")}},`),
  "ipuz in a call": `ipuz(${ipuz(GRID, { date: "03/01/2027" })})`,
  "ipuz with styles": ipuz(GRID, {
    puzzle: matrix(GRID).map((row) => row.map((given) => ({ given: String(given), style: {} }))),
  }),
  "rows in a cell": `id,Puzzle String\n1,"${json(matrix(GRID))}"`,
  "a Python list in a cell": `quiz;answer\n['${parted(GRID, "', '", "")}'];[${flat(SOLUTION).join(" ")}]`,
  "a cell of nine lines": `id,grid\n1,"${lines(GRID)}"`,
  "HoDoKu's library": `:0300:15:${GRID.replace(".", "+1")}:512:521 531::`,
  "HoDoKu's grid": GRID.replace(".", "+1"),
  "pzv.jp": `http://pzv.jp/p.html?sudoku/9/9/${GRID.replace(/\.+/g, ({ length }) => (15 + length).toString(36))}`,
  "SudokuWiki, packed": `${WIKI}/sudoku.htm?bd=S9B${flat(GRID)
    .map((digit) => (digit || 529).toString(36).padStart(2, "0"))
    .join("")}`,
  "SudokuWiki, with marks": `${WIKI}/sudoku.htm?bd=${flat(GRID)
    .map((digit) => (digit ? 2 ** digit + 1 : 1022).toString(32).padStart(2, "0"))
    .join("")}`,
  "another site's link": `https://example.com/play?s=${zeros(GRID)}&d=2`,
  XML: `<game data="${zeros(GRID)}"/>`,
  "LaTeX's sudoku": `\\documentclass{article}\n\\begin{document}\n\\begin{sudoku}\n${lines(GRID, (row) => `|${parted(row, "|")}|.`)}\n\\end{sudoku}\n\\end{document}`,
  "LaTeX's sudoku-block": `\\begin{sudoku-block}${lines(GRID, (row) => `|${parted(row, "|")}|.`)}\n\\end{sudoku-block}`,
  "LaTeX's logicpuzzle": `\\begin{lpsudoku}\n${rowsOf(GRID)
    .map((row, at) => `\\setrow{${9 - at}}{${parted(row, ",", "{}")}}`)
    .reverse()
    .join("\n")}\n\\end{lpsudoku}`,
  TikZ: `\\begin{scope}\n${lines(GRID, (row) => `  \\setrow {${parted(row, "}{")}}`)}\n\\end{scope}`,
  "a LaTeX table": `\\begin{tabular}{|*{9}{c|}}\n\\hline\n${lines(GRID, (row) => `${parted(row, " & ")} \\\\ \\hline`)}\n\\end{tabular}`,
  letters: respelt(GRID, "ABCDEFGHI"),
};

const diagonal = specimen({ variant: "diagonal", level: "medium" });
const diagonals = [
  CELLS.filter((cell) => cell % 10 === 0),
  CELLS.filter((cell) => cell % 8 === 0).slice(1, 10),
];
const jigsaw = specimen({ variant: "jigsaw", level: "medium" });
const regions = String(jigsaw.clues?.regions);
const numbered = (first: number) =>
  regions.replace(/./g, (letter) => String(letter.charCodeAt(0) - 65 + first));
const regionCells = [...new Set(regions)].map((letter) => CELLS.filter((cell) => regions[cell] === letter));

const killer = specimen({ variant: "killer", level: "medium" });
const cages = (Object(killer.clues).cages as { cells: string[]; total: number }[]).map(
  ({ cells, total }) => ({
    cells: cells.map((name) => 9 * Number(name[1]) + Number(name[3]) - 10),
    total,
  }),
);
const cageAt = CELLS.map((cell) => cages.findIndex(({ cells }) => cells.includes(cell)));
const LETTERS = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
const letterMap = cageAt.map((cage) => LETTERS[cage]).join("");
const totals = (mark: string, between: string) =>
  cages.map(({ total }, at) => LETTERS[at] + mark + total).join(between);
const colours: number[] = [];
for (const { cells } of cages) {
  const near = cells
    .flatMap((cell) => [cell - 9, cell - 1, cell + 1, cell + 9])
    .map((cell) => colours[cageAt[cell]]);
  colours.push([1, 2, 3, 4, 5, 6, 7, 8].find((colour) => !near.includes(colour)) ?? 9);
}

/** Each cage's squares point, step by step, to its first. */
function arrowCode(): string {
  const code: string[] = [];
  const spread = (cell: number, symbol: string): void => {
    code[cell] = symbol;
    for (const [next, back] of [
      [cell + 1, "<"],
      [cell + 9, "^"],
      [cell - 1, ">"],
      [cell - 9, "v"],
    ] as const) {
      const beside = next % 9 === cell % 9 || Math.floor(next / 9) === Math.floor(cell / 9);
      if (beside && cageAt[next] === cageAt[cell] && !code[next]) spread(next, back);
    }
  };
  for (const { cells, total } of cages) spread(cells[0], total.toString(36).toUpperCase());
  return code.join("");
}

function overlapping(variant: string) {
  const record = specimen({ variant, level: "easy" });
  return {
    record,
    forms: {
      "rows with # in the gaps": lines(record.givens),
      "spaced rows with # in the gaps": lines(record.givens, (row) => [...row].join(" ")),
      "rows with spaces in the gaps": lines(record.givens, (row) => row.replaceAll("#", " ").trimEnd()),
      "rows of zeros": lines(record.givens.replace(/[.#]/g, "0")),
      "a spreadsheet": lines(record.givens.replaceAll("#", "."), (row) => parted(row, ",", "")),
      "a spreadsheet with a margin": lines(
        record.givens.replaceAll("#", "."),
        (row) => `${parted(row, ",", "")},`,
      ),
      "only its squares": record.givens.replaceAll("#", ""),
      "a matrix": json(matrix(record.givens)),
    },
  };
}

const large = specimen({ size: 16, level: "easy" });
const [fromZero, fromA] = ["0123456789ABCDEF", "ABCDEFGHIJKLMNOP"];

export const FAMILIES = {
  classic: { record: { variant: "classic", givens: GRID, solution: SOLUTION }, forms: classic },
  diagonal: {
    record: diagonal,
    forms: {
      "a number with a point": `puzzle,type\n${zeros(diagonal.givens)}.0,diagonal`,
      "a heading": `X-Sudoku, week 3\n${diagonal.givens}`,
      "a comment above": `# Diagonal\n${lines(diagonal.givens)}`,
      "a comment beside": `${diagonal.givens} # sudoku x`,
      "a column": `Kind,Grid\nX,${diagonal.givens}`,
      "a JSON type": json({ type: "SudokuX", board: matrix(diagonal.givens) }),
      "a JSON switch": json({ puzzle: diagonal.givens, isDiagonal: true }),
      "ipuz zones": ipuz(diagonal.givens, {
        zones: diagonals.map((cells) => ({ cells: cells.map(columnAndRow) })),
      }),
      "an ipuz kind": ipuz(diagonal.givens, { kind: ["http://ipuz.org/sudoku/diagonalsudoku#1"] }),
    },
  },
  jigsaw: {
    record: jigsaw,
    forms: {
      "one word": jigsaw.givens + regions,
      "regions first": `${numbered(1)};${jigsaw.givens}`,
      "three words": `${zeros(jigsaw.givens)},${numbered(0)},${jigsaw.solution}`,
      "two lines": `${jigsaw.givens}\n${numbered(1)}`,
      "two grids": `${lines(zeros(jigsaw.givens))}\n${lines(numbered(0))}`,
      "two spaced grids": `Givens:\n${lines(jigsaw.givens, (row) => [...row].join(" "))}\n\nRegions:\n${lines(regions, (row) => [...row].join(" "))}`,
      "a column": `puzzle,regions\n${jigsaw.givens},${regions}`,
      "a JSON map": json({ grid: matrix(jigsaw.givens), regions: matrix(numbered(0)) }),
      "JSON lists": json({ grid: jigsaw.givens, regions: regionCells }),
      ipuz: ipuz(jigsaw.givens, {
        boxes: false,
        zones: regionCells.map((cells) => ({ cells: cells.map(columnAndRow) })),
      }),
      SumoCue: `SumoCueV1${CELLS.map((cell) => `=${zeros(jigsaw.givens)[cell]}J${numbered(0)[cell]}`).join("")}`,
      SudokuWiki: `${WIKI}/jigsaw.aspx?shape=33&bd=${zeros(jigsaw.givens)}&jigmap=${numbered(1)}`,
    },
  },
  killer: {
    record: killer,
    forms: {
      JSudoku: `3x3::k:${cageAt.map((cage) => 256 * cages[cage].total + cage).join(":")}:`,
      "arrows in rows": lines(arrowCode()),
      "spaced arrows": lines(arrowCode(), (row) => [...row].join(" ")),
      "a titled map": `Wednesday\n${lines(letterMap)}\nTotals:\n${totals(": ", "\n")}`,
      "a spaced map": `${lines(letterMap, (row) => [...row].join(" "))}\n${totals(" ", "\n")}`,
      "a map on one line": `${letterMap}\n${totals("=", ", ")}`,
      "a map of numbers": `${lines(letterMap, (row) => [...row].map((letter) => LETTERS.indexOf(letter) + 1).join(","))}\n\n${cages.map(({ total }, at) => `${at + 1},${total}`).join("\n")}`,
      "JSON with sums": json({
        cages: cages.map(({ cells, total }) => ({
          sum: total,
          cells: cells.map((cell) => [Math.floor(cell / 9), cell % 9]),
        })),
      }),
      "JSON with a solution": json({
        mission: zeros(killer.givens),
        solution: killer.solution,
        cages: cages.map(({ cells }) => cells),
      }),
      ipuz: ipuz(killer.givens, {
        cages: cages.map(({ cells, total }) => ({ cells: cells.map(columnAndRow), value: total })),
      }),
      SudokuWiki: `${WIKI}/killersudoku.htm?bd=${cageAt.map((cage) => colours[cage]).join("")},${CELLS.map((cell) => String(cages.find(({ cells }) => cells[0] === cell)?.total ?? 0).padStart(2, "0")).join("")}`,
    },
  },
  ...Object.fromEntries(CANVAS_VARIANTS.map((variant) => [variant, overlapping(variant)])),
  "16×16": {
    record: large,
    forms: {
      "0 to F, with its solution": `${respelt(large.givens, fromZero)},${respelt(large.solution, fromZero)}`,
      "0 to F in rows, then its solution": `${lines(respelt(large.givens, fromZero))}\n\n${lines(respelt(large.solution, fromZero))}`,
      "A to P on a line": respelt(large.givens, fromA).toLowerCase(),
      "A to P in rows, then its solution": `${lines(respelt(large.givens, fromA).replaceAll(".", "-"))}\n\n${lines(respelt(large.solution, fromA))}`,
      "A to P in a spreadsheet": lines(respelt(large.givens, fromA), (row) => parted(row, ";", "")),
      "A to P in a column": `puzzle,solution\n${respelt(large.givens, fromA)},${respelt(large.solution, fromA)}`,
      "numbers in JSON": json({ board: matrix(large.givens) }),
    },
  },
};
