import { expect, test } from "vitest";
import { typefaceOf } from "../../src/draw/fonts.ts";
import { CATALOGUE } from "../../src/variants/catalogue.ts";
import { dateInWords } from "../../src/wording/dates.ts";
import { builtInLanguages, phrasesOf, wordingFor } from "../../src/wording/wording.ts";

const english = wordingFor();

test.each(builtInLanguages())("%s has every phrase, in characters that can be printed", (language) => {
  const phrases = phrasesOf(language);
  expect(Object.keys(phrases).sort()).toEqual(Object.keys(english.phrases).sort());
  const characters = [...new Set(Object.values(phrases).join("").replaceAll("\n", ""))].join(" ");
  expect(typefaceOf("plex").faultIn(characters)).toBeUndefined();
});

test("every variant has a name, and all but classic a rule", () => {
  const lacking = (...parts) =>
    CATALOGUE.filter(({ name }) => !parts.some((part) => english.has(`variant.${name}.${part}`))).map(
      ({ name }) => name,
    );
  expect([lacking("name"), lacking("rules", "basic")]).toEqual([[], ["classic"]]);
});

test("what fills a placeholder stays as it is", () => {
  expect(english.say("heading.answersTo", { section: "{section} $&" })).toBe("Answers: {section} $&");
});

test("dates are written in the language, and false ones not at all", () => {
  expect(dateInWords("2028-02-29", wordingFor("de"))).toBe("Di., 29. Februar 2028");
  expect(dateInWords("2028-03-01", wordingFor("fr"))).toBe("mer. 1er mars 2028");
  expect(["2027-02-29", "soon", "2027-3-1"].map((text) => dateInWords(text, english))).toEqual([
    undefined,
    undefined,
    undefined,
  ]);
});
