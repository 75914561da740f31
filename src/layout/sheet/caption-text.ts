import { isLevel, rankOf } from "../../core/level.ts";
import { tidied } from "../../draw/paragraph.ts";
import type { ProvedRecord } from "../../variants/record.ts";
import { dateInWords } from "../../wording/dates.ts";
import type { Wording } from "../../wording/wording.ts";

/** What a caption says beside the number and level, in the order that it is set. */
export const NOTES = ["title", "kind", "technique", "reference"] as const;

/** In characters: more than any caption can show. */
const LONGEST_TITLE = 400;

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

export function captionText(
  record: ProvedRecord,
  placing: PuzzlePlace,
  forKey: boolean,
  wording: Wording,
): CaptionText {
  const { title, level } = record;
  const { number, kind, page } = placing;
  const date = typeof record.date === "string" ? dateInWords(record.date, wording) : undefined;
  const label = date ?? String(number);
  const dated = date !== undefined;
  const reference = page
    ? wording.say(forKey ? "reference.puzzle" : "reference.answer", { page })
    : undefined;
  if (forKey) return { label, dated, level: dated ? level : undefined, notes: { reference } };
  const named = record.technique !== undefined && namesTechnique(level);
  const own =
    typeof title === "string" || typeof title === "number"
      ? tidied(String(title).slice(0, LONGEST_TITLE))
      : "";
  const notes = {
    title: kind?.startsWith(`${own} `) ? undefined : own,
    kind,
    technique: named ? wording.say(`technique.${record.technique}`) : undefined,
    reference,
  };
  return { label, dated, level, notes };
}

/** Captions as long as any that these levels can give the puzzles captioned here. */
export function longestCaptions(
  captions: readonly CaptionText[],
  levels: readonly ProvedRecord["level"][],
  wording: Wording,
): CaptionText[] {
  const longest = (texts: string[]): string => texts.reduce((a, b) => (b.length > a.length ? b : a), "");
  const techniques = Object.keys(wording.phrases).filter((key) => /^technique\.[^.]+$/.test(key));
  const technique = levels.some(namesTechnique)
    ? longest(techniques.map((key) => wording.phrases[key]))
    : undefined;
  return captions.flatMap((caption) => {
    if (!caption.level) return [caption];
    const notes = "technique" in caption.notes ? { ...caption.notes, technique } : caption.notes;
    return levels.map((level) => ({ ...caption, level, notes }));
  });
}
