import { InputError } from "../core/errors.ts";
import { atKeyPath } from "../core/key-path.ts";
import { counted, quoted } from "../core/prose.ts";
import { tidied } from "../draw/paragraph.ts";
import type { Book } from "./book.ts";
import type { Design } from "./design.ts";

const LINES = ["title", "subtitle", "author", "publisher", "isbn"] as const;
/** In characters. No page could show more, and measuring it would be slow. */
const LONGEST_LINE = 1000;
const PASSAGES = ["copyright", "introduction"] as const;

/** Makes sure that all of the user's text can be printed, and blames the option if not. */
export function withTextChecked(book: Book, { typeface }: Design): Book {
  const checked = (text: unknown, option: string, most = LONGEST_LINE): string | undefined => {
    if (text === undefined) return undefined;
    if (typeof text !== "string")
      throw new InputError(`The ${option} should be some text, not ${quoted(text)}.`, option);
    if (text.length > most)
      throw new InputError(`The ${option} is over ${counted(most, "character")} long. Shorten it.`, option);
    const fault = typeface.faultIn(tidied(text));
    if (fault) throw new InputError(fault, option);
    return tidied(text) || undefined;
  };
  for (const option of PASSAGES) checked(book[option], option, Infinity);
  const sections = book.sections.map((section) =>
    atKeyPath(section.keyPath, () => {
      checked(section.introduction, "introduction", Infinity);
      const label = section.label?.map((text) => checked(text, "label") ?? "");
      return { ...section, label, title: checked(section.title, "title") };
    }),
  );
  return {
    ...book,
    ...Object.fromEntries(LINES.map((option) => [option, checked(book[option], option)])),
    sections,
  };
}
