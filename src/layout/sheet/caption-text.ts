import { InputError } from "../../core/errors.ts";
import { isLevel, rankOf } from "../../core/level.ts";
import { quoted } from "../../core/prose.ts";
import { tidied } from "../../draw/paragraph.ts";
import type { Type } from "../../draw/typeface.ts";
import type { ProvedRecord } from "../../variants/record.ts";
import { dateInWords, widestDate } from "../../wording/dates.ts";
import type { Wording } from "../../wording/wording.ts";
import type { Sample } from "../book.ts";
import type { Design } from "../design.ts";

/** What a caption says beside the number and level, in the order that it is set. */
export const NOTES = ["title", "kind", "technique", "reference"] as const;

/** In characters. A longer one would leave its grid no room. */
const LONGEST_TITLE = 400;
/** Room is planned for this many of the widest titles, since a narrower one may wrap worse. */
const TITLES_TRIED = 12;

export type Note = (typeof NOTES)[number];

export interface CaptionText {
  /** The puzzle's number, or its date. */
  readonly label: string;
  readonly dated: boolean;
  /** Left out of the key, unless a date alone would not tell the puzzles apart. */
  readonly level: ProvedRecord["level"] | undefined;
  readonly notes: Readonly<Partial<Record<Note, string>>>;
}

/** Where a puzzle stands in its book. */
export interface PuzzlePlace {
  readonly number: number;
  /** Its kind, where the page's head does not say. */
  readonly kind?: string;
  /** The page of its answer, or in the key, of the puzzle. */
  readonly page?: number;
}

/** Singles go without saying. */
function namesTechnique(level: string): boolean {
  return isLevel(level) && rankOf(level) >= rankOf("hard");
}

/** A puzzle's own title, or nothing. */
function ownTitle(title: unknown): string {
  const own = typeof title === "string" || typeof title === "number" ? tidied(String(title)) : "";
  if (own.length <= LONGEST_TITLE) return own;
  throw new InputError(
    `The puzzle title ${quoted(own)} is over ${LONGEST_TITLE} characters long. Shorten it in its file.`,
  );
}

export function captionText(
  record: ProvedRecord,
  placing: PuzzlePlace,
  forKey: boolean,
  wording: Wording,
): CaptionText {
  const { level } = record;
  const { number, kind, page } = placing;
  const date = typeof record.date === "string" ? dateInWords(record.date, wording) : undefined;
  const label = date ?? String(number);
  const dated = date !== undefined;
  const reference = page
    ? wording.say(forKey ? "reference.puzzle" : "reference.answer", { page })
    : undefined;
  if (forKey) return { label, dated, level: dated ? level : undefined, notes: { reference } };
  const named = record.technique !== undefined && namesTechnique(level);
  const own = ownTitle(record.title);
  const notes = {
    title: kind?.startsWith(`${own} `) ? undefined : own,
    kind,
    technique: named ? wording.say(`technique.${record.technique}`) : undefined,
    reference,
  };
  return { label, dated, level, notes };
}

/** Captions as long as any that a run of puzzles can have, given those of its specimens. */
export function longestCaptions(
  captions: readonly CaptionText[],
  { levels, titles = [] }: Sample,
  design: Design,
): CaptionText[] {
  const { wording, typeface, type } = design;
  const widestFirst = (texts: readonly string[], within: Type): string[] =>
    texts
      .map((text) => ({ text, width: typeface.widthOf(text, within) }))
      .sort((a, b) => b.width - a.width)
      .map(({ text }) => text);
  const names = Object.keys(wording.phrases).flatMap((key) =>
    /^technique\.[^.]+$/.test(key) ? wording.phrases[key] : [],
  );
  const technique = levels.some(namesTechnique) ? widestFirst(names, type.small)[0] : undefined;
  const dated = captions.some((caption) => caption.dated);
  const date = dated ? widestDate(wording, (texts) => widestFirst(texts, type.strong)[0]) : "";
  const widestTitles = widestFirst(
    titles.map(ownTitle).filter((title) => !typeface.faultIn(title)),
    type.small,
  ).slice(0, TITLES_TRIED);
  return captions.flatMap((caption) => {
    const label = caption.dated ? date : caption.label;
    if (!caption.level) return [caption];
    // A title that only repeats the kind is not printed.
    const printed = widestTitles.filter((title) => !caption.notes.kind?.startsWith(`${title} `));
    const noteSets =
      "technique" in caption.notes
        ? [caption.notes.title, ...printed].map((title) => ({ ...caption.notes, title, technique }))
        : [caption.notes];
    return noteSets.flatMap((notes) => levels.map((level) => ({ ...caption, label, level, notes })));
  });
}
