import { atKeyPath } from "../../core/key-path.ts";
import type { Artwork } from "../../draw/artwork.ts";
import { ORIGIN } from "../../draw/geometry.ts";
import { group } from "../../draw/shapes.ts";
import { puzzleOf } from "../../variants/record.ts";
import type { Chapter, Layout, PageContext, PlannedSection } from "../chapter.ts";
import type { Block } from "../flow.ts";
import { keyHead } from "../heads.ts";
import { besideTitle } from "../kinds.ts";
import { interludesBefore } from "../own/chapters.ts";
import { withOpenerPicture } from "../own/emblems.ts";
import type { Sheet, SheetItem } from "../sheet/sheet.ts";
import { reminder } from "./rules.ts";
import { bar, display, displayChapter, paragraphs } from "./text.ts";

/** Each section's opener and puzzles. */
export function puzzles(layout: Layout): Chapter[] {
  return layout.sections.flatMap((section) => {
    const { name, sheet, preamble } = section;
    const listing = { title: name, detail: rangeOf(section, layout) };
    const pages: Chapter = {
      id: idOf(section, false),
      pageCount: Math.ceil(section.count / sheet.perPage),
      pageBody: (index, printing) => ({
        marks: [
          ...(preamble.height ? [group(preamble, ORIGIN)] : []),
          ...atKeyPath(section.keyPath, () =>
            sheet.marks(entriesOn(index, sheet, section, layout, printing), preamble.height),
          ),
        ],
        head: name,
        bookmarks: levelsBeginning(index, section, layout, printing),
      }),
    };
    const interludes = interludesBefore(section.index, layout);
    if (!layout.book.parts.openers) return [...interludes, { ...pages, ...listing }];
    return [
      ...interludes,
      {
        ...opener(`opener ${section.index}`, name, aboutSection(section, layout), layout, section.image),
        ...listing,
      },
      pages,
    ];
  });
}

/** The answers, section by section. */
export function key(layout: Layout): Chapter[] {
  const { book, design, sections } = layout;
  const title = design.wording.say("heading.answers");
  const chapters = sections.flatMap((section): Chapter[] => {
    const { keySheet, name } = section;
    if (!keySheet) return [];
    const head = keyHead(name, book, design);
    return [
      {
        id: idOf(section, true),
        pageCount: Math.ceil(section.count / keySheet.perPage),
        pageBody: (index, printing) => ({
          marks: keySheet.marks(entriesOn(index, keySheet, section, layout, printing)),
          head,
        }),
      },
    ];
  });
  if (book.parts.openers && book.key === "back")
    return [{ ...opener("key", title, [], layout), title }, ...chapters];
  return chapters.map((chapter, index) => (index ? chapter : { ...chapter, title }));
}

function idOf({ index }: PlannedSection, forKey: boolean): string {
  return `${forKey ? "answers" : "puzzles"} ${index}`;
}

function entriesOn(
  page: number,
  sheet: Sheet,
  section: PlannedSection,
  layout: Layout,
  printing: PageContext,
): SheetItem[] {
  const forKey = sheet === section.keySheet;
  const other = forKey ? section.sheet : section.keySheet;
  const otherStart = layout.book.parts.references ? printing.pageOf(idOf(section, !forKey)) : undefined;
  const first = page * sheet.perPage;
  return printing.puzzles[section.index].slice(first, first + sheet.perPage).map((record, offset) => {
    const puzzle = puzzleOf(record);
    const otherPage = other && otherStart && otherStart + Math.floor((first + offset) / other.perPage);
    const caption = section.captions[forKey ? "forAnswer" : "forPuzzle"](record, first + offset, otherPage);
    const badge = forKey ? undefined : section.badge?.frameFor(record);
    return { record, puzzle, caption, badge };
  });
}

/** The levels whose first puzzle is on this page, in a section that has several. */
function levelsBeginning(
  page: number,
  section: PlannedSection,
  { design }: Layout,
  { puzzles }: PageContext,
): string[] {
  if (section.levels.length < 2) return [];
  const records = puzzles[section.index];
  const { perPage } = section.sheet;
  return records
    .slice(page * perPage, (page + 1) * perPage)
    .filter((record, offset) => {
      const index = page * perPage + offset;
      return (
        record.level !== records[index - 1]?.level &&
        records.findIndex(({ level }) => level === record.level) === index
      );
    })
    .map(({ level }) => design.wording.say(`level.${level}`));
}

function opener(
  id: string,
  title: string,
  about: readonly Block[],
  layout: Layout,
  image?: Artwork,
): Chapter {
  const { type } = layout.design;
  const heading = { ...type.display, size: Math.max(type.heading.size, type.display.size * 0.85) };
  const blocks = [...display(title, layout, heading), bar(layout, type.text.size * 1.2), ...about];
  return { ...displayChapter(id, withOpenerPicture(image, blocks, layout), 0.3, layout), opensRight: true };
}

function aboutSection(section: PlannedSection, layout: Layout): Block[] {
  const { type, style } = layout.design;
  const { size } = type.text;
  const kinds = new Set(section.kinds.map(({ name }) => besideTitle(name, section.name)));
  kinds.delete("");
  const levels = [...new Set(section.levels.map((level) => section.captions.levelName(level)))];
  const words = section.introduction?.trim()
    ? paragraphs(section.introduction, layout, { ...type.text, alignment: style.alignment })
    : [];
  return [
    ...display(rangeOf(section, layout), layout, type.strong, size * 1.8),
    ...display([...kinds].join(" · "), layout, { size, leading: 1.5 }, size * 0.5),
    ...display(levels.join(" · "), layout, { size, leading: 1.5 }, kinds.size ? 0 : size * 0.5),
    ...words.map((block, index) => (index ? block : { ...block, before: size * 2.2 })),
    ...reminder(section, layout),
  ];
}

function rangeOf({ firstNumber, count }: PlannedSection, { design }: Layout): string {
  const range = { first: firstNumber, last: firstNumber + count - 1 };
  return design.wording.say(count === 1 ? "range.one" : "range.many", range);
}
