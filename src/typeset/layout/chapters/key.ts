import { linesDownTo } from "../../../common/draw/fit.ts";
import type { Mark } from "../../../common/draw/frame.ts";
import { line } from "../../../common/draw/shapes.ts";
import { flattened } from "../../../common/lists.ts";
import { puzzleOf } from "../../../variants/parse-record.ts";
import type { Chapter, Layout, PageContext } from "../chapter.ts";
import { type Block, heightOf } from "../flow.ts";
import { answerPage, type KeyRun, type KeySection, keyHeading, shareOf } from "../key-plan.ts";
import { placeName } from "../navigation.ts";
import { contentsEntry } from "./contents.ts";
import { ANSWERS, linksFor, puzzlesId } from "./grids.ts";
import { openerTitle } from "./opener.ts";
import { aligned, bar, displayChapter } from "./text.ts";

/** The answers, after a page that keeps them from facing the last puzzle. */
export function key(layout: Layout): Chapter[] {
  const { book, design, key: plan } = layout;
  if (!plan) return [];
  const title = design.wording.say("heading.answers");
  const pages: Chapter = {
    id: ANSWERS,
    pageCount: plan.pageCount,
    answerPage: (number) => answerPage(plan, number),
    pageBody: (page, printing) => ({
      marks: flattened(plan.runs.map((run) => answersOn(page, run, layout, printing))),
      head: title,
      headDetail: unheadedOn(page, plan.runs, layout),
    }),
  };
  return book.parts.openers && !book.thin && book.key === "back"
    ? [opener(title, layout), pages]
    : [{ ...pages, title }];
}

/** It says where each section's answers start, if that fits on the page. */
function opener(title: string, layout: Layout): Chapter {
  const { sections, design, book, key: plan } = layout;
  const heading = [...openerTitle(title, layout), bar(layout, design.type.text.size * 1.2)];
  const listing = (start: number): Block[] =>
    sections
      .map(({ name, firstNumber }, index) => ({
        frame: contentsEntry(
          { title: name, place: placeName(true, firstNumber) },
          start + (plan ? answerPage(plan, firstNumber) : 0),
          {
            ...layout,
            body: { ...layout.body, width: Math.min(layout.body.width, design.type.text.size * 22) },
          },
        ),
        before: index ? 0 : design.type.text.size * 2,
      }))
      .map((block) => aligned(block, layout));
  const listed =
    sections.length > 1 &&
    book.parts.pageNumbers &&
    heightOf([...heading, ...listing(0)]) <= layout.body.height;
  return {
    id: "key",
    title,
    pageCount: 1,
    opensRight: true,
    pageBody(index, printing) {
      const blocks = [...heading, ...(listed ? listing(printing.pageOf(ANSWERS) ?? 0) : [])];
      return displayChapter("key", blocks, 0.3, layout).pageBody(index, printing);
    },
  };
}

/** The names of the sections whose answers are on a page with no heading over them. */
function unheadedOn(page: number, runs: readonly KeyRun[], { sections }: Layout): string | undefined {
  if (sections.length === 1) return undefined;
  const owners = runs.flatMap((run) =>
    run.headed ? [] : numbersOn(page, run).map((number) => ownerOf(number, run)),
  );
  return [...new Set(owners.map(({ name }) => name))].join(" · ");
}

function numbersOn(page: number, run: KeyRun): number[] {
  const { first, end } = shareOf(run, page);
  return Array.from({ length: end - first }, (_, at) => run.firstNumber + first + at);
}

function ownerOf(number: number, { sections }: KeyRun): KeySection {
  return sections.findLast(({ firstNumber }) => firstNumber <= number) ?? sections[0];
}

function answersOn(page: number, run: KeyRun, layout: Layout, printing: PageContext): Mark[] {
  const { top } = shareOf(run, page);
  const numbers = numbersOn(page, run);
  const owners = numbers.map((number) => ownerOf(number, run));
  const entries = numbers.map((number, at) => {
    const { index, firstNumber, captions, design } = owners[at];
    const offset = number - firstNumber;
    const record = printing.puzzles[index][offset];
    const start = layout.book.parts.references ? printing.pageOf(puzzlesId(index)) : undefined;
    const caption = captions.forAnswer(
      record,
      offset,
      start && start + Math.floor(offset / layout.sections[index].sheet.perPage),
    );
    return {
      record,
      puzzle: puzzleOf(record),
      caption: run.noted ? caption : { ...caption, notes: {} },
      symbols: design.symbols,
      links: linksFor(true, number, layout),
    };
  });
  return [...(run.headed ? headings(owners, run, top) : []), ...run.sheet.marks(entries, top)];
}

/** Over the first answer of each section on the page, with a rule along the rest of its answers in that row. */
function headings(owners: readonly KeySection[], { sheet }: KeyRun, top: number): Mark[] {
  const { places, item, settings } = sheet;
  return owners.flatMap((section, at) => {
    if (section === owners[at - 1]) return [];
    const { typeface, type, hairline } = section.design;
    const { x, y } = places[at];
    const last = places.findLast((place, index) => place.y === y && owners[index] === section) ?? places[at];
    const right = last.x + item.width;
    const rule = top + y + (settings.headroom ?? 0) - type.text.size * 0.3;
    const heading = keyHeading(section.name, right - x, section.design);
    return [
      ...linesDownTo({ x, y: rule - type.text.size * 0.4 }, heading, typeface),
      line({ x, y: rule }, { x: right, y: rule }, hairline),
    ];
  });
}
