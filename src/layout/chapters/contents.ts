import type { Frame, Mark } from "../../draw/frame.ts";
import { fitted } from "../../draw/paragraph.ts";
import { line } from "../../draw/shapes.ts";
import type { Chapter, Layout } from "../chapter.ts";
import { headedBody, headedPages, measureOf } from "./text.ts";

/** Lists the chapters that have titles. Each takes one line, so its length is known before their pages are. */
export function contents(layout: Layout, chapters: readonly Chapter[]): Chapter[] {
  const listed = chapters.filter((chapter) => chapter.title !== undefined);
  if (!layout.book.parts.contents || listed.length === 0) return [];
  const title = layout.design.wording.say("heading.contents");
  const pagesWith = (pageOf: (id: string) => number | undefined): Frame[] => {
    const blocks = listed.map((chapter) => ({ frame: entry(chapter, pageOf(chapter.id) ?? 0, layout) }));
    return headedPages(title, blocks, layout);
  };
  return [
    {
      id: "contents",
      pageCount: pagesWith(() => 0).length,
      opensRight: layout.book.parts.titlePage,
      pageBody: (index, { pageOf }) => headedBody(pagesWith(pageOf), index, title, layout),
    },
  ];
}

function entry({ title = "", detail }: Chapter, page: number, layout: Layout): Frame {
  const { typeface, type, inking, hairline } = layout.design;
  const { size } = type.text;
  const [width, height] = [measureOf(layout), size * 2.3];
  const y = size * 1.4;
  const end = width - size * 3;
  // The sections of puzzles are what a reader looks for, so they stand out.
  const wanted = detail ? { size, weight: "heading" as const } : type.text;
  const [text, fit] = fitted(title, end, typeface, wanted, Math.max(inking.smallestType, type.small.size));
  const marks: Mark[] = [typeface.text(text, { x: 0, y }, fit)];
  let x = typeface.widthOf(text, fit) + size * 0.8;
  if (detail && x + typeface.widthOf(detail, type.small) <= end) {
    marks.push(typeface.text(detail, { x, y }, type.small));
    x += typeface.widthOf(detail, type.small) + size * 0.8;
  }
  // Leaders run from the right, so that their dots line up from one entry to the next.
  const dot = Math.max(hairline.stroke.width, size * 0.09);
  const stroke = { colour: 1, width: dot, round: true, dash: [0, size * 0.5] };
  const from = end + size * 0.6;
  if (x < from) marks.push(line({ x: from, y: y - dot / 2 }, { x, y: y - dot / 2 }, { ...hairline, stroke }));
  marks.push(typeface.text(String(page), { x: width, y }, type.text, "right"));
  return { width, height, marks };
}
