import { InputError } from "../core/errors.ts";
import { atKeyPath } from "../core/key-path.ts";
import type { Frame } from "../draw/frame.ts";
import { line } from "../draw/shapes.ts";
import { puzzleOf } from "../variants/record.ts";
import type { Section } from "./book.ts";
import type { Layout, PlannedSection } from "./chapter.ts";
import { briefRules } from "./chapters/rules.ts";
import type { Design } from "./design.ts";
import { type Block, heightOf, stacked } from "./flow.ts";
import { sectionName } from "./heads.ts";
import { besideTitle, type Kind, kindsOf } from "./kinds.ts";
import type { MasterPage } from "./master-page.ts";
import { CaptionWriter } from "./sheet/caption-writer.ts";
import { sheetFor } from "./sheet/density.ts";
import type { Sheet, SheetSettings } from "./sheet/sheet.ts";

/** Rules that would take more than this share of every page get a page of their own. */
const TALLEST_BRIEF = 0.13;

/** Plans the pages of grids, inside this master page. */
export function layoutOf(
  book: Layout["book"],
  design: Design,
  kinds: readonly Kind[],
  master: MasterPage,
): Layout {
  const { body } = master;
  const brief = book.parts.rules === "brief" && !book.guide ? briefRules(kinds, body.width, design) : [];
  const rulesInBrief = brief.length > 0 && heightOf(brief) <= body.height * TALLEST_BRIEF;
  const blocks = [
    ...(design.style.nameLine ? [nameLine(body.width, design)] : []),
    ...(rulesInBrief ? brief : []),
  ];
  const stack = stacked(blocks, body.width);
  const preamble = { ...stack, height: stack.height && stack.height + design.type.small.size * 1.2 };

  const common = { book, design, body, kinds, rulesInBrief, remakeInFoot: master.footnote.length > 0 };
  let next = book.firstNumber ?? 1;
  const sections = book.sections.map((section, index) => {
    next += section.count;
    return atKeyPath(section.keyPath, () =>
      planSection({ ...section, index, firstNumber: next - section.count, preamble }, common),
    );
  });
  return { ...common, sections };
}

function planSection(
  section: Section & Pick<PlannedSection, "index" | "firstNumber" | "preamble">,
  { book, design: common, body, kinds: allKinds }: Omit<Layout, "sections">,
): PlannedSection {
  const { specimens } = section;
  const design = section.design ?? common;
  const kinds = kindsOf(specimens.map(puzzleOf), design);
  const several = new Set(kinds.map(({ name }) => name)).size > 1;
  const name = sectionName(section, design);
  // In a book of several kinds, a reader who opens it anywhere must be told which rules apply.
  const named = besideTitle(kinds[0].name, name) !== kinds[0].name;
  const mixed = several || (!named && allKinds.length > 1 && !kinds[0].basic);

  const references = book.parts.references && book.key === "back";
  const { firstNumber } = section;
  const captions = new CaptionWriter(section, {
    design,
    firstNumber,
    mixed,
    references,
    author: book.author,
  });
  const sheetOf = (forKey: boolean): Sheet => {
    const settings = {
      design,
      forKey,
      specimens,
      count: section.count,
      area: { width: body.width, height: body.height - (forKey ? 0 : section.preamble.height) },
      longest: captions.longest(forKey),
      timer: !forKey && captions.shows("timer"),
      badgeSide: forKey ? 0 : (section.badge?.side ?? 0),
    };
    return forKey ? sheetFor(settings, section.keyPerPage) : sheetWithBadges(settings, section);
  };
  const sheet = sheetOf(false);
  return {
    ...section,
    kinds,
    name,
    captions,
    sheet,
    keySheet: book.key === "none" ? undefined : sheetOf(true),
  };
}

/** Unless told how many, it puts as few on a page as leave room for their badges. */
function sheetWithBadges(settings: SheetSettings, { perPage, badge, specimens }: Section): Sheet {
  const fewestSquares = Math.min(...specimens.map(({ size }) => size));
  for (let sheet = sheetFor(settings, perPage); ; sheet = sheetFor(settings, sheet.perPage - 1)) {
    const fault = badge?.faultBeside?.(sheet.square * fewestSquares);
    if (!fault) return sheet;
    if (sheet.perPage === 1) throw new InputError(`${fault} Use larger paper, or no codes.`, "qr");
    if (perPage !== undefined) throw new InputError(`${fault} Put fewer on a page.`, "qr");
  }
}

function nameLine(width: number, { typeface, type, wording, hairline }: Design): Block {
  const { size } = type.text;
  const y = size * 1.9;
  const field = (key: string, x: number, end: number): Frame["marks"] => {
    const label = typeface.text(wording.say(key), { x, y }, type.text);
    const start = label.ink.x + label.ink.width + size / 2;
    return [label, line({ x: start, y: y + 1 }, { x: end, y: y + 1 }, hairline)];
  };
  const marks = [
    ...field("sheet.name", 0, width * 0.6),
    ...field("sheet.date", width * 0.6 + size * 1.5, width),
  ];
  return { frame: { width, height: y + size * 1.2, marks } };
}
