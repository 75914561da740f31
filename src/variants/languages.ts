// The built-in languages: each one's own file, and every variant's words.

import de from "../../templates/languages/de.json" with { type: "json" };
import en from "../../templates/languages/en.json" with { type: "json" };
import es from "../../templates/languages/es.json" with { type: "json" };
import fr from "../../templates/languages/fr.json" with { type: "json" };
import { Wording } from "../common/wording/wording.ts";
import type { Phrases, Words } from "../common/wording/words.ts";
import { CATALOGUE } from "./catalogue.ts";

const LANGUAGES: Words = { de, en, es, fr };

/** The language that has every phrase, and that others fall back on. */
const DEFAULT_LANGUAGE = "en";

export function builtInLanguages(): string[] {
  return Object.keys(LANGUAGES);
}

/** A built-in language's own phrases: those of its file, then those of every variant. */
export function phrasesOf(language: string): Phrases {
  return Object.assign({}, LANGUAGES[language], ...CATALOGUE.map(({ words }) => words[language]));
}

/** What a language lacks is said in English. */
export function wordingFor(language = DEFAULT_LANGUAGE): Wording {
  const phrases = phrasesOf(DEFAULT_LANGUAGE);
  return new Wording(
    language,
    language === DEFAULT_LANGUAGE ? phrases : { ...phrases, ...phrasesOf(language) },
  );
}
