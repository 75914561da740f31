import type { RawRecord } from "../entry.ts";
import { oneLineGrid, spacedGrid } from "../grids/one-line.ts";
import { linkedPuzzle } from "../links/link.ts";
import { puzzLinkPuzzle } from "../links/puzz-link.ts";
import { sudokuWikiPuzzle } from "../links/sudokuwiki.ts";
import { hodokuLine } from "./hodoku.ts";
import { jsudokuKiller } from "./jsudoku.ts";
import { sumoCueJigsaw } from "./sumocue.ts";
import { tathamGame } from "./tatham.ts";
import { refuseUnread } from "./unread.ts";

/** Gives undefined if the line is in another format, and throws an `InputError` if it is in this one but damaged. */
type LineFormat = (line: string) => RawRecord | undefined;

/** Links can be very long, so these must take a time that grows no faster than the line. */
const LINK_FORMATS: readonly LineFormat[] = [refuseUnread, linkedPuzzle, puzzLinkPuzzle];

/** Formats with a puzzle on one line, which their own marks give away. */
const MARKED_FORMATS: readonly LineFormat[] = [
  ...LINK_FORMATS,
  sudokuWikiPuzzle,
  hodokuLine,
  jsudokuKiller,
  sumoCueJigsaw,
  tathamGame,
];

const ALL_FORMATS: readonly LineFormat[] = [...MARKED_FORMATS, oneLineGrid, spacedGrid];

export const puzzleInLink = (line: string): RawRecord | undefined => firstToRead(LINK_FORMATS, line);
export const markedPuzzle = (line: string): RawRecord | undefined => firstToRead(MARKED_FORMATS, line);
export const puzzleInLine = (line: string): RawRecord | undefined => firstToRead(ALL_FORMATS, line);

function firstToRead(formats: readonly LineFormat[], line: string): RawRecord | undefined {
  for (const format of formats) {
    const record = format(line);
    if (record) return record;
  }
  return undefined;
}
