import type { KeyPath } from "../core/key-path.ts";
import { optionsWhere, withoutUndefined } from "../options/options.ts";
import type { Recipe, SectionRecipe } from "./schema.ts";

/** A section of the recipe, with what it inherits. */
export interface RecipeSection {
  readonly keys: SectionRecipe;
  readonly keyPath: KeyPath;
  /** Counted from 1. */
  readonly number: number;
}

export function sectionsOf(book: Recipe): RecipeSection[] {
  const inherited = optionsWhere(
    book,
    ({ takenBy, notInherited }) => takenBy.includes("section") && !notInherited,
  );
  return (book.sections ?? [{}]).map((own: SectionRecipe, index) => {
    // A file is taken whole, unless its own section says otherwise.
    const base = own.from ? { ...inherited, count: undefined, start: undefined } : inherited;
    return {
      keys: { ...base, ...withoutUndefined(own) },
      keyPath: book.sections ? ["sections", index] : [],
      number: index + 1,
    };
  });
}
