import { puzzleOf } from "../variants/record.ts";
import type { Book, Section } from "./book.ts";
import type { Design } from "./design.ts";
import { kindName } from "./kinds.ts";

export function sectionName({ title, specimens }: Section, { wording }: Design): string {
  const [name, ...others] = new Set(specimens.map((record) => kindName(puzzleOf(record), wording)));
  return title ?? (others.length > 0 ? wording.say("heading.puzzles") : name);
}

/** What heads the pages of a section's answers. */
export function keyHead(section: string, { sections }: Book, { wording }: Design): string {
  return sections.length > 1 ? wording.say("heading.answersTo", { section }) : wording.say("heading.answers");
}

/** All that the book's pages may be headed with, which must be known before they are planned. */
export function headsOf(book: Book, design: Design): string[] {
  const names = book.sections.map((section) => sectionName(section, design));
  const chapters = {
    "heading.contents": book.parts.contents,
    "heading.introduction": book.introduction,
    "heading.rules": book.parts.rules,
    "guide.title": book.guide,
    "hint.title": book.hints,
  };
  return [
    ...names,
    ...(book.key === "none" ? [] : names.map((name) => keyHead(name, book, design))),
    ...Object.entries(chapters).flatMap(([key, wanted]) => (wanted ? design.wording.say(key) : [])),
  ];
}
