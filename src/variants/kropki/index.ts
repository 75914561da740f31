import commonWords from "../common/words.json" with { type: "json" };
import type { Variant } from "../variant.ts";
import { joinedWords } from "../words.ts";
import { dotArt } from "./art.ts";
import { DOT_RULE, type Dots } from "./dots.ts";
import { dotRungs } from "./rungs.ts";
import { kropkiSetter } from "./setter.ts";
import words from "./words.json" with { type: "json" };

/** A white dot joins digits that differ by one, and a black dot joins a digit to its double. */
export const kropki: Variant<Dots> = {
  ...DOT_RULE.variant,
  name: "kropki",
  aliases: ["dots", "dot"],
  words: joinedWords(words, commonWords),
  rungs: dotRungs,
  setter: kropkiSetter,
  art: dotArt,
};
