import { InputError } from "../core/errors.ts";
import { GRADES } from "../core/level.ts";
import { tidied } from "../draw/paragraph.ts";
import { withTypographersQuotes } from "../draw/quotes.ts";
import type { Design } from "../layout/design.ts";
import type { Plan } from "../layout/plan.ts";
import type { CoverRecipe } from "./cover-keys.ts";

/** The words on a cover. */
export interface CoverText {
  readonly title: string;
  readonly subtitle: string | undefined;
  readonly author: string | undefined;
  readonly publisher: string | undefined;
  readonly volume: string | undefined;
  readonly tagline: string;
  /** How many puzzles, and the word for them. */
  readonly count: number;
  readonly noun: string;
  readonly levels: string;
  readonly blurb: string;
  /** The titled sections, and how many puzzles each has. */
  readonly contents: readonly (readonly [title: string, count: string])[];
}

/** Type of this size or more is large print. */
const LARGE_PRINT = 16;

export function coverTextOf(
  { book, sections }: Plan,
  cover: CoverRecipe,
  { wording, typeface, style }: Design,
): CoverText {
  for (const key of ["tagline", "blurb"] as const) {
    const fault = typeface.faultIn(tidied(cover[key] ?? ""));
    if (fault) throw new InputError(fault, key);
  }
  const count = sections.reduce((sum, section) => sum + section.count, 0);
  const levels = GRADES.filter((level) => book.sections.some((section) => section.levels.includes(level)));
  const [first, last] = [levels[0], levels.at(-1)].map((level) => wording.say(`level.${level}`));
  const largePrint = wording.say("cover.largePrint");
  const unsaid =
    style.smallestType >= LARGE_PRINT && !book.title.toLowerCase().includes(largePrint.toLowerCase());
  return {
    title: book.title,
    subtitle: book.subtitle,
    author: book.author,
    publisher: book.publisher,
    volume: book.volume === undefined ? undefined : wording.say("volume", { number: book.volume }),
    tagline: withTypographersQuotes(tidied(cover.tagline ?? (unsaid ? largePrint : "")), wording.language),
    count,
    noun: wording.say(count === 1 ? "cover.puzzle" : "cover.puzzles"),
    levels: first === last ? first : wording.say("cover.levels", { first, last }),
    blurb: withTypographersQuotes(cover.blurb?.trim() ?? wording.say("cover.blurb"), wording.language),
    contents: sections.length > 1 ? sections.map(({ name, count }) => [name, String(count)]) : [],
  };
}
