import { counted, quoted } from "../core/prose.ts";
import type { OpenRecipe } from "./recipe.ts";

/** Whether ten or thirteen figures add up as an ISBN's must. Any one mistyped figure spoils the sum. */
export function isSoundIsbn(typed: string): boolean {
  const figures = typed.replace(/[\s\p{Pd}]/gu, "").toUpperCase();
  const sum = (weight: (place: number) => number): number =>
    [...figures].reduce((total, figure, place) => total + (figure === "X" ? 10 : +figure) * weight(place), 0);
  if (/^97[89]\d{10}$/.test(figures)) return sum((place) => (place % 2 ? 3 : 1)) % 10 === 0;
  return /^\d{9}[\dX]$/.test(figures) && sum((place) => 10 - place) % 11 === 0;
}

/** The volume's own, without any "ISBN" before it. One that is missing or mistyped is warned of. */
export function isbnOf(recipe: OpenRecipe, volume: number): string | undefined {
  const all = [recipe.keys.isbn ?? []].flat();
  const isbn = all.at(volume - 1)?.replace(/^\s*ISBN(-1[03]:)?[:\s]*/i, "");
  const warn = (remark: string): unknown => recipe.warnings.add(recipe.at(["isbn", volume - 1], remark));
  if (isbn === undefined && all.length > 0) {
    warn(
      `Each volume needs an ISBN of its own, and those after the first ${counted(all.length, "volume")} have none. Give a list.`,
    );
  } else if (isbn && !isSoundIsbn(isbn))
    warn(`${quoted(isbn)} does not add up as an ISBN must. Check its figures.`);
  return isbn;
}
