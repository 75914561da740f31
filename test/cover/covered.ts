import { coverOf } from "../../src/cover/cover.ts";
import { loadCover } from "../../src/cover/load-cover.ts";
import { flattened } from "../../src/draw/flatten.ts";
import { placedBox } from "../../src/draw/placement.ts";
import { BOOK_PARTS } from "../../src/layout/book.ts";
import { planBook } from "../../src/layout/plan.ts";
import { sampleOf } from "../../src/layout/sample.ts";
import { loadDesign } from "../../src/templates/load-design.ts";
import { fresh } from "../support/pages.ts";

export const CLASSIC = fresh({ level: "easy" }, 3);

/** The cover of a book with so many puzzles, one to a page; and its marks and words, measured on the sheet. */
export async function covered({
  count = 100,
  titles = [undefined],
  records = CLASSIC,
  keys = {},
  book = {},
  logo,
  ...options
} = {}) {
  const design = await loadDesign({ printer: "kdp", paper: "6x9", ...options }, "trade");
  const sections = titles.map((title) => ({ ...sampleOf(records), title, count, perPage: 1 }));
  const plan = planBook({ title: "Winter Sudoku", ...book, parts: BOOK_PARTS, sections }, design);
  const loaded = await loadCover(keys, { volume: book.volume, isbn: book.isbn, logo }, design);
  const cover = coverOf(
    plan,
    titles.map(() => records),
    loaded,
  );
  const marks = Array.from(flattened(cover.page ?? { marks: [] }), ([mark, placement]) => ({
    ...mark,
    ink: placedBox(mark.ink, placement),
    sideways: placement.transform?.[0] === 0,
    tilted: Math.abs(placement.transform?.[1] ?? 0) > 0,
  }));
  const words = marks.filter(({ kind, role }) => kind === "text" && role === "text");
  return { ...cover, ...loaded, marks, words, pages: plan.interior.pageCount };
}

export const area = ({ width, height }) => width * height;

export const within = ({ x, y, width, height }, box, by = 0) =>
  Math.min(x - box.x, y - box.y, box.x + box.width - x - width, box.y + box.height - y - height) >= by - 0.01;
