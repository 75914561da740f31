import { counted, listed } from "../core/prose.ts";
import type { Figures, PackResult } from "../index.ts";
import { asNumber, type Flag } from "./command.ts";
import type { Terminal } from "./terminal.ts";

export const LAYING_OUT = "Laying out";

/** How pages look, whatever is on them. */
export const DESIGN_FLAGS: readonly Flag[] = [
  ["--paper <size>", "a4 (default), letter, a5, inches such as 6x9, or 148x210mm"],
  ["--printer <name>", "home (default), kdp, lulu, ingram, or a profile of your own"],
  ["--stock <colour>", "a print shop's paper: white (default) or cream"],
  ["--template <name>", "plain, trade, large-print, children, worksheet, or a style of your own"],
  ["--language <code>", "en (default), de, fr, es, or a file of your own"],
  ["--symbols <kind>", "digits (default), letters or shapes"],
  ["--large-print", "no text under 16 points"],
  ["--booklet", "two pages to a side, in order to fold and staple"],
  ["--font <file>", "your own typeface, as .ttf or .otf"],
  ["--bold-font <file>", "its bold, for titles, numbers and the key's givens"],
];

export const LAYOUT_FLAGS: readonly Flag[] = [
  ["-o, --out <file>", "the PDF, or - for standard output (default: sudoku-pack.pdf)"],
  ["--title <text>", "at the head of every page"],
  ["--per-page <n>", "1 to 6 (default: what suits the puzzles and the paper)", asNumber],
  ["--key <place>", "the answers: back (default), separate (NAME.key.pdf) or none"],
  ["--key-per-page <n>", "1 to 12", asNumber],
  ["--order <by>", "within a level: index (default) or score, gentlest first"],
  ["--qr", "a code beside each grid that opens the puzzle in SudokuPad"],
  ["--hints", "add three nudges for each puzzle, about where a reader gets stuck"],
  ["--guide", "add a guide to the techniques that the puzzles need"],
  ["--puzzles <file>", "also save the puzzles' records, in page order"],
  ...DESIGN_FLAGS,
  ["--dry-run", "check the layout and report its pages, squares and spine; write nothing"],
];

/** Tells what was written; or for a dry run, what would be. */
export async function reportPack(
  result: PackResult,
  dryRun: boolean | undefined,
  terminal: Terminal,
): Promise<void> {
  for (const warning of result.warnings) terminal.warn(warning);
  if (dryRun) return terminal.print(figuresText(result));
  const files = listed(result.files.map((path) => (path === "-" ? "standard output" : path)));
  terminal.say(
    `Set ${counted(result.count, "puzzle")} on ${counted(result.pages, "page")}, in ${files}.`,
    "green",
  );
}

export function figuresText({
  pages,
  keyPages,
  insideMargin,
  outsideMargin,
  spine,
  sections,
}: Figures): string {
  const grids = (perPage: number, square: number): string =>
    `${perPage} a page, squares of ${square.toFixed(1)} mm`;
  const lines = [
    `Pages: ${pages}${keyPages ? `, and ${keyPages} in the key` : ""}`,
    `Margins: ${insideMargin.toFixed(1)} mm inside, ${outsideMargin.toFixed(1)} mm elsewhere`,
    ...(spine ? [`Spine: ${spine.toFixed(2)} mm (${(spine / 25.4).toFixed(3)} in)`] : []),
    ...sections.map(({ title, count, perPage, square, keyPerPage, keySquare }) => {
      const key = keyPerPage && keySquare ? `; answers ${grids(keyPerPage, keySquare)}` : "";
      return `${title}: ${counted(count, "puzzle")}, ${grids(perPage, square)}${key}`;
    }),
  ];
  return `${lines.join("\n")}\n`;
}
