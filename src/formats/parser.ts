import { InputError } from "../core/errors.ts";
import type { JsonObject } from "../core/json.ts";
import { quoted } from "../core/prose.ts";
import { CsvTable } from "./csv.ts";
import { attempt, type Entry, LONGEST_PUZZLE } from "./entry.ts";
import { EntryJoiner } from "./entry-joiner.ts";
import { asTyped, bareGrid, isArea } from "./grids/bare-grid.ts";
import { oneLineGrid } from "./grids/one-line.ts";
import { isRuling, ruledSquares, sheetSquares, strayCell } from "./grids/row.ts";
import { RowStack } from "./grids/row-stack.ts";
import { JsonReader, startsJson } from "./json.ts";
import { linkedPuzzle } from "./links/link.ts";
import { tathamGame } from "./tatham.ts";

const COMMENT = /^\s*"?(#|\/\/|%|;\s*[^\s;\d"]{2})/;

/** What qqwing prints beside its puzzles, and what Excel and SadMan Sudoku put above theirs. */
const REMARK =
  /^\s*(Number of [\w /]+: \d+|Difficulty: \w+|Time: .*|\d+\. Round: .*|\d+ puzzles? \w+ in .*|The solution to the puzzle is unique\.|sep=.|\[Puzzle\]|```\w*)\s*$/i;

/** Wider than any row of a grid, even with a spreadsheet's margins. */
const LONGEST_ROW = 32;

/** Only JSON and links can need longer lines, and they alone are read in a time that grows no faster. */
const LONGEST_LINE = 20_000;

/** Reads puzzles out of text in any format, judging each line by its content. One file may mix them. */
export class PuzzleParser {
  private readonly joiner = new EntryJoiner();
  private readonly json = new JsonReader((entry) => this.joiner.add(entry));
  private readonly rows = new RowStack((entry) => this.joiner.addStacked(entry));
  /** A line that looks like headings heads a table only once a row bears it out. */
  private table: { readonly columns: CsvTable; heading: Entry | undefined } | undefined;
  /** A row of the table that has stopped inside quotes. */
  private unfinished: { readonly line: number; text: string } | undefined;
  private inRecords = false;
  private line = 1;
  private partLine = "";
  private overlong = false;

  /** Takes the next piece of text, whose lines end in `\n`, and gives the entries that it completes. */
  push(text: string): Entry[] {
    const lines = text.split("\n");
    const last = lines.pop() ?? "";
    for (const line of lines) this.endLine(line);
    this.partLine += last;
    if (this.partLine.length > LONGEST_PUZZLE) {
      this.spill(this.partLine, true);
      this.partLine = "";
    }
    return this.joiner.take();
  }

  end(): Entry[] {
    this.endLine("");
    this.dropUnfinished();
    this.json.end();
    this.leaveTable();
    this.rows.flush();
    return this.joiner.end();
  }

  private endLine(ending: string): void {
    const text = this.partLine + ending;
    if (this.overlong || text.length > LONGEST_PUZZLE) this.spill(text, false);
    else this.readLine(text, this.line);
    this.partLine = "";
    this.overlong = false;
    this.line++;
  }

  /** Only a JSON array has reason to be so long a line, and it is read in parts. */
  private spill(text: string, more: boolean): void {
    this.rows.flush();
    if (this.json.open || (!this.overlong && startsJson(text))) this.json.push(text, this.line, more);
    else if (!this.overlong)
      this.joiner.add({ line: this.line, error: "This line is over 1 MB long, which no puzzle needs." });
    this.overlong = true;
  }

  private readLine(text: string, line: number): void {
    if (this.json.open || (!this.unfinished && startsJson(text))) {
      this.rows.flush();
      this.inRecords = true;
      this.json.push(text, line);
    } else if (text.length > LONGEST_LINE) {
      this.rows.flush();
      this.joiner.add(attempt(line, () => linkedPuzzle(text) ?? refuseLong()));
    } else if (this.readTableRow(text, line)) this.inRecords = false;
    else if (COMMENT.test(text) || REMARK.test(text) || (/^\s*$/.test(text) && !text.includes("\t\t")))
      this.rows.gap();
    else if (!this.readPuzzle(text, line) && !this.readRow(text, line)) this.readWords(text.trim(), line);
  }

  private readTableRow(part: string, partLine: number): boolean {
    if (!this.table) return false;
    const { columns, heading } = this.table;
    // A quotation mark that is never closed must not swallow the rows after it.
    if (this.unfinished && (this.unfinished.text.length > LONGEST_LINE || columns.isWholeRow(part)))
      this.dropUnfinished();
    const { line, text } = this.unfinished
      ? { line: this.unfinished.line, text: `${this.unfinished.text}\n${part}` }
      : { line: partLine, text: part };
    this.unfinished = columns.isUnfinished(text) ? { line, text } : undefined;
    if (this.unfinished || columns.filledCells(text) === 0) return !heading || this.unfinished !== undefined;
    const isRow = columns.holdsPuzzle(text)
      ? !/^\s*(# |\/\/|#[\d.]{16})/.test(text)
      : /\dE\+\d/i.test(text) ||
        (!heading && columns.filledCells(text) > 1 && !COMMENT.test(text) && !CsvTable.headedBy(text));
    if (!isRow) return false;
    this.table.heading = undefined;
    this.joiner.add(attempt(line, () => columns.record(text)));
    return true;
  }

  private dropUnfinished(): void {
    if (!this.unfinished) return;
    this.joiner.add({ line: this.unfinished.line, error: "A quotation mark in this row is never closed." });
    this.unfinished = undefined;
  }

  /** Reads a line that holds a whole puzzle. */
  private readPuzzle(text: string, line: number): boolean {
    if (isRuling(text)) return true;
    let entry: Entry;
    try {
      const record =
        linkedPuzzle(text) ?? tathamGame(text) ?? oneLineGrid(asTyped(text)) ?? spacedGrid(asTyped(text));
      if (!record) return false;
      entry = { line, record };
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      entry = { line, error: error.message };
    }
    this.leaveTable();
    this.rows.flush();
    this.inRecords = false;
    this.joiner.add(entry);
    return true;
  }

  private readRow(text: string, line: number): boolean {
    if (!this.rows.accepts(asTyped(text), line)) return false;
    this.leaveTable();
    this.inRecords = false;
    return true;
  }

  private readWords(text: string, line: number): void {
    this.rows.flush();
    const aside = { line, aside: text.replace(/^[\s,;"]+|[\s,;"]+$/g, "") };
    const columns = CsvTable.headedBy(text);
    const stray = strayCell(text);
    if (columns) {
      this.leaveTable();
      this.table = { columns, heading: aside };
    } else if (this.inRecords || /"givens"\s*:/.test(text)) {
      this.joiner.add({ line, error: `A record should start with "{", not ${quoted(text)}.` });
    } else if (stray) {
      this.joiner.add({
        line,
        error: `A cell in this row holds ${quoted(stray)}. Give one digit, or leave it empty.`,
      });
    } else this.joiner.add(aside);
  }

  private leaveTable(): void {
    if (this.table?.heading) this.joiner.add(this.table.heading);
    this.table = undefined;
  }
}

/** A whole grid on one line, with spaces, bars or commas among its squares. */
function spacedGrid(text: string): JsonObject | undefined {
  const cells = sheetSquares(text);
  const squares =
    cells?.replace(/ $/, (end) => (isArea(cells.length) ? end : "")).replaceAll(" ", ".") ??
    ruledSquares(text);
  return squares && squares.length > LONGEST_ROW && /[1-9]/.test(squares) ? bareGrid(squares) : undefined;
}

function refuseLong(): never {
  throw new InputError("This line is too long to be a puzzle. Give each puzzle a line of its own.");
}
