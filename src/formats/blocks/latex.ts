/** Grids in LaTeX: the packages `sudoku` and `logicpuzzle`, the well-known TikZ `\setrow`, and plain tables. */
import { InputError } from "../../core/errors.ts";
import { bareGrid } from "../grids/bare-grid.ts";
import { listedSquares } from "../grids/listed.ts";
import type { BlockFormat } from "./block-reader.ts";

const OPENING = /^\\begin\{(sudoku|sudoku-block|lpsudoku|tabular|array)\*?\}|^\\setrow\s*\{/;

/** The rows of a 16×16, each with a rule under it, come to fewer. */
const MOST_LINES = 50;

export const latexGrid: BlockFormat = {
  takes: (line, before) =>
    before.length === 0
      ? OPENING.test(line)
      : before.length < MOST_LINES && !before[before.length - 1].includes("\\end{"),
  read(lines) {
    const text = lines.map((line) => line.replace(/%.*/, "")).join("\n");
    const squares = listedSquares(
      text.includes("\\setrow") ? setRows(text) : text.includes("&") ? tableRows(text) : barredRows(text),
    );
    if (squares !== undefined) return bareGrid(squares);
    // A document may well have other tables.
    if (/tabular|array/.test(lines[0])) return undefined;
    throw new InputError("This LaTeX grid cannot be read. Give each row a line, such as |2| |5|…|.");
  },
};

/** `|2|5| | |3| |9| |1|.` */
function barredRows(text: string): string[][] {
  return text
    .split("|.")
    .slice(0, -1)
    .map((row) => row.split("|").slice(1).map(plainCell));
}

/** `2 & 5 & & \\ \hline` */
function tableRows(text: string): string[][] {
  return text
    .replace(/\\(begin|end).*|\\(cline|Xhline|noalign|specialrule)\S*/g, "")
    .split(/\\\\(?:\[\w*\])?/)
    .filter((row) => row.includes("&"))
    .map((row) => row.split("&").map(plainCell));
}

/** `\setrow {2}{5}{ }…`, or `\setrow{9}{2,5,{},…}`, where row 1 is at the bottom. */
function setRows(text: string): string[][] {
  const rows = [...text.matchAll(/\\setrow\s*(.*)/g)].map(([, row]) => {
    const [, number, list] = /^\{(\d+)\}\s*\{([^,]*,.*)\}/.exec(row) ?? [];
    return { number: Number(number ?? 0), cells: list?.split(",") ?? row.match(/\{[^{}]*\}/g) ?? [] };
  });
  return rows.sort((a, b) => b.number - a.number).map(({ cells }) => cells.map(plainCell));
}

function plainCell(cell: string): string {
  return cell.replace(/\\phantom\{\w*\}|\\[a-z]+|[{}$~\s]/gi, "");
}
