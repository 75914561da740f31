import type { Emit } from "../entry.ts";
import { type Row, ruledSquares, sheetSquares } from "./row.ts";
import { sheetGrids } from "./spreadsheet.ts";
import { stackedGrids } from "./stacked.ts";

/** Rows are held until something else follows, or there are this many and a gap ends a whole grid. */
const PLENTY = 1_000;

/** A whole number of grids, of any size. */
const MOST = 144_000;

/** Gathers the lines of grids that are written over several. */
export class RowStack {
  private readonly emit: Emit;
  private rows: Row[] = [];
  private fromSheet = false;
  private afterGap = false;

  constructor(emit: Emit) {
    this.emit = emit;
  }

  /** Takes a line if it can be a row of a grid. */
  accepts(text: string, line: number): boolean {
    // Where the empty cells that end a row are dropped, a row may be one digit with nothing to part.
    const lone = this.fromSheet && this.rows.length > 0 && /^\d$/.test(text) ? text : undefined;
    const cells = sheetSquares(text) ?? lone;
    const squares = cells ?? ruledSquares(text);
    if (squares === undefined) return false;
    if (this.fromSheet !== (cells !== undefined)) this.flush();
    this.fromSheet = cells !== undefined;
    this.rows.push({ line, text, squares, afterGap: this.afterGap });
    this.afterGap = false;
    if (this.rows.length >= MOST) this.flush();
    return true;
  }

  /** Notes a blank line or a comment. */
  gap(): void {
    this.afterGap = true;
    if (this.rows.length >= PLENTY) this.flushWhole();
  }

  /** Gives up the rows, if the last of them ends a whole grid. */
  flushWhole(): void {
    const recent = this.rows.slice(-PLENTY);
    const last = recent
      .slice(
        Math.max(
          0,
          recent.findLastIndex((row) => row.afterGap),
        ),
      )
      .filter((row) => /[^-]/.test(row.squares));
    if (last.length === last[0]?.squares.length) this.flush();
  }

  flush(): void {
    if (this.rows.length === 0) return;
    for (const entry of this.fromSheet ? sheetGrids(this.rows) : stackedGrids(this.rows)) this.emit(entry);
    this.rows = [];
  }
}
