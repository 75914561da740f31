/** Opening and closing marks, double and then single, for the languages that do not use the English ones. */
const MARKS: Readonly<Record<string, readonly string[]>> = {
  de: ["„", "“", "‚", "‘"],
  es: ["«", "»", "“", "”"],
  fr: ["«\u00a0", "\u00a0»", "“", "”"],
};
const ENGLISH = ["“", "”", "‘", "’"];

const OPENS_AFTER = /^$|[\s([{¿¡—–"'/-]/;
/** Letters are left out before these: '90s, 'tis, rock 'n' roll. */
const ELISION = /^(\d\d(s|\b)|(tis|twas|em|til|n)\b)/i;

/** Typewriter quotes as a typographer sets them. Marks for feet and inches stay straight. */
export function withTypographersQuotes(text: string, language: string): string {
  const [openDouble, closeDouble, openSingle, closeSingle] = MARKS[language.split("-")[0]] ?? ENGLISH;
  let [inDouble, inSingle] = [false, false];
  return text.replace(/["']/g, (typed: string, at: number) => {
    const [before, after] = [text.charAt(at - 1), text.slice(at + 1, at + 8)];
    const opens = OPENS_AFTER.test(before) && /^\S/.test(after) && !/^[.,;:!?)]( |$)/.test(after);
    if (typed === '"') {
      if (!opens && !inDouble && /\d/.test(before)) return typed;
      inDouble = opens;
      return opens ? openDouble : closeDouble;
    }
    if (opens && !ELISION.test(after)) {
      inSingle = true;
      return openSingle;
    }
    if (!inSingle || /^\p{L}/u.test(after)) return /\d/.test(before) && !/^\p{L}/u.test(after) ? typed : "’";
    inSingle = false;
    return closeSingle;
  });
}
