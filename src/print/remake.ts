import { flagFor } from "../core/prose.ts";
import type { Typeface } from "../draw/typeface.ts";

/** Options by their names in camel case. Those that are undefined or false are left out. */
export type Settings = Readonly<Record<string, string | number | boolean | undefined>>;

/** A command line that can be printed and typed again, whatever its values hold. */
export function commandLine(words: readonly string[], settings: Settings, typeface: Typeface): string {
  const flags = Object.entries(settings).flatMap(([option, value]) => {
    if (value === undefined || value === false) return [];
    const flag = flagFor(option);
    if (value === true) return [flag];
    // Standing alone, a value that starts with a dash could pass for a flag.
    return String(value).startsWith("-") ? [`${flag}=${value}`] : [flag, String(value)];
  });
  return ["sudoku-pack", ...words, ...flags].map((word) => shellWord(word, typeface)).join(" ");
}

/** Bare if it can be; then in double quotes, which every shell reads; and last with bash's escapes. */
function shellWord(word: string, typeface: Typeface): string {
  if (/^[\w.,+:/=-]+$/.test(word)) return word;
  const visible = !/[^\S ]|\p{C}| {2}/u.test(word) && !typeface.faultIn(word);
  if (visible && !/["$`\\!%]/.test(word)) return `"${word}"`;
  const escaped = word.replace(/[^!-&(-[\]-~]/gu, (character) => {
    const code = (character.codePointAt(0) ?? 0).toString(16);
    return code.length > 4 ? `\\U${code.padStart(8, "0")}` : `\\u${code.padStart(4, "0")}`;
  });
  return `$'${escaped}'`;
}
