import type { Chapter, Layout } from "../chapter.ts";
import { type Block, prose } from "../flow.ts";
import { remakeLines } from "../remake-lines.ts";
import { displayChapter, measureOf, paragraphs, textChapter } from "./text.ts";

export function copyrightPage(layout: Layout): Chapter[] {
  const { copyright, isbn } = layout.book;
  const texts = [copyright?.trim(), isbn && layout.design.wording.say("isbn", { isbn })];
  const blocks = smallPrint(texts, layout);
  return blocks.length ? [displayChapter("copyright", blocks, 1, layout)] : [];
}

export function introduction(layout: Layout): Chapter[] {
  const { book, design } = layout;
  if (!book.introduction?.trim()) return [];
  const blocks = paragraphs(book.introduction, layout, design.type.text);
  const chapter = textChapter("introduction", design.wording.say("heading.introduction"), blocks, layout);
  return [{ ...chapter, opensRight: book.parts.openers }];
}

/** A pack has one only when the way to make it again is too long for the foot of a page. */
export function colophon(layout: Layout): Chapter[] {
  const { book, design, remakeInFoot } = layout;
  const remake =
    book.remake && remakeLines(book.remake, measureOf(layout), design, design.type.small).join("\n");
  if (!book.parts.colophon && (!remake || remakeInFoot)) return [];
  return [
    displayChapter("colophon", smallPrint([design.wording.say("colophon.proof"), remake], layout), 1, layout),
  ];
}

function smallPrint(texts: readonly (string | undefined)[], layout: Layout): Block[] {
  const { typeface, type, style } = layout.design;
  const { size } = type.small;
  const setting = { size, alignment: style.alignment };
  return texts.flatMap((text) => (text ? prose(text, measureOf(layout), typeface, setting, size) : []));
}
