import type { JsonObject } from "../core/json.ts";
import type { Entry } from "./entry.ts";

/** A full grid that keeps this share of the givens before it is meant as their solution, right or wrong. */
const LIKENESS = 0.6;

/** Headings under which a grid is not a new puzzle. */
const SOLUTION_HEADING = /^\W*(solution|answer)\b/i;
const PROGRESS_HEADING = /^\[state\]$/i;

/** Joins entries that belong together: a title and the grid under it, a puzzle and the solution after it. */
export class EntryJoiner {
  private ready: Entry[] = [];
  /** The last puzzle, which a solution may yet follow. */
  private puzzle: { readonly line: number; readonly record: JsonObject } | undefined;
  /** The last line of words, which may yet prove to be a title. */
  private words: { readonly line: number; readonly aside: string } | undefined;

  /** Adds an entry that was written over several lines, and so may have a title. */
  addStacked(entry: Entry): void {
    const title = this.words?.aside;
    if (!title || !("record" in entry)) this.add(entry);
    else if (PROGRESS_HEADING.test(title)) this.add({ line: entry.line, aside: "" });
    else {
      this.words = undefined;
      if (!this.solves(entry.record)) this.add({ line: entry.line, record: { ...entry.record, title } });
    }
  }

  add(entry: Entry): void {
    if ("record" in entry && this.solves(entry.record)) {
      if (SOLUTION_HEADING.test(this.words?.aside ?? "")) this.words = undefined;
      return;
    }
    if (this.words || !("aside" in entry)) this.release();
    if ("aside" in entry) this.words = entry;
    else if ("record" in entry) this.puzzle = entry;
    else this.ready.push(entry);
  }

  /** The entries that nothing more can be joined to. */
  take(): Entry[] {
    const { ready } = this;
    this.ready = [];
    return ready;
  }

  end(): Entry[] {
    this.release();
    return this.take();
  }

  private release(): void {
    for (const held of [this.puzzle, this.words]) if (held) this.ready.push(held);
    this.puzzle = this.words = undefined;
  }

  /** Gives a bare, full grid to the puzzle before it, if it is that puzzle's solution. */
  private solves({ givens: solution, size: _, variant: __, ...rest }: JsonObject): boolean {
    if (
      !this.puzzle ||
      typeof solution !== "string" ||
      solution.includes(".") ||
      Object.keys(rest).length > 0
    )
      return false;
    const { line, record } = this.puzzle;
    const { givens } = record;
    if (record.solution !== undefined || typeof givens !== "string" || givens.length !== solution.length)
      return false;
    const filled = [...givens].flatMap((square, cell) => (square === "." ? [] : [square === solution[cell]]));
    if (filled.length === givens.length || filled.filter(Boolean).length <= LIKENESS * filled.length)
      return false;
    this.puzzle = { line, record: { ...record, solution } };
    return true;
  }
}
