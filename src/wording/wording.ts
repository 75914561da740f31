import { readdirSync, readFileSync } from "node:fs";
import { packageFile } from "../core/package-file.ts";
import { CATALOGUE } from "../variants/catalogue.ts";
import type { Phrases } from "../variants/words.ts";

const FOLDER = packageFile("templates/languages/");

/** The language that has every phrase, and that others fall back on. */
const DEFAULT_LANGUAGE = "en";

export type Values = Readonly<Record<string, string | number>>;

export type Conjunction = "and" | "or";

export const PLACEHOLDER = /\{(\w+)\}/g;

/** Everything that is printed, in one language. */
export class Wording {
  /** A BCP 47 tag. */
  readonly language: string;
  readonly phrases: Phrases;

  constructor(language: string, phrases: Phrases) {
    this.language = language;
    this.phrases = phrases;
  }

  has(key: string): boolean {
    return Object.hasOwn(this.phrases, key);
  }

  /** A phrase with its placeholders filled. What is filled in is never read for placeholders itself. */
  say(key: string, values: Values = {}): string {
    if (!this.has(key)) throw new Error(`There is no wording for ${key}`);
    return this.phrases[key].replace(PLACEHOLDER, (_, name: string) => {
      if (!Object.hasOwn(values, name)) throw new Error(`The wording for ${key} needs {${name}}`);
      return String(values[name]);
    });
  }

  /** Such as "1, 2 or 3". A language may have another conjunction before some items, as Spanish has "u" before 8. */
  list(items: readonly string[], conjunction: Conjunction): string {
    if (items.length < 2) return items.join("");
    const [key, last] = [`notation.${conjunction}`, items[items.length - 1]];
    const values = { rest: items.slice(0, -1).join(", "), last };
    return this.say(this.has(`${key}.${last}`) ? `${key}.${last}` : key, values);
  }
}

export function builtInLanguages(): string[] {
  return readdirSync(FOLDER).sort();
}

/** A built-in language's own phrases: those of every file in its folder, then those of every variant. */
export function phrasesOf(language: string): Phrases {
  const folder = new URL(`${language}/`, FOLDER);
  const files = readdirSync(folder).filter((name) => name.endsWith(".json"));
  return Object.assign(
    {},
    ...files.sort().map((name) => JSON.parse(readFileSync(new URL(name, folder), "utf8"))),
    ...CATALOGUE.map(({ words }) => words[language]),
  );
}

/** What a language lacks is said in English. */
export function wordingFor(language = DEFAULT_LANGUAGE): Wording {
  const own = language === DEFAULT_LANGUAGE ? {} : phrasesOf(language);
  return new Wording(language, { ...phrasesOf(DEFAULT_LANGUAGE), ...own });
}
