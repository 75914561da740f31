import { basename, dirname, isAbsolute, join } from "node:path";
import type { Overrides, RecipeSource } from "../api/book.ts";
import { InputError } from "../core/errors.ts";
import { isJsonObject } from "../core/json.ts";
import { quoted } from "../core/prose.ts";
import { tryFile } from "../files/file-errors.ts";
import { STANDARD_STREAM } from "../files/output-files.ts";
import { DataFile, type KeyPath } from "../formats/data-file.ts";
import { isPath } from "../templates/built-in.ts";
import { filesOfDesign } from "../templates/load-design.ts";
import { type CoverRecipe, isBookWide, RECIPE, type Recipe } from "./schema.ts";

/** Keys that, if changed, make a book that shops treat as another. */
const NEEDS_NEW_ISBN = ["paper", "largePrint", "language"];

class RecipeFile extends DataFile {
  override fail(place: KeyPath, complaint: string): never {
    const [top, , key] = place;
    const misplaced = top === "sections" && place.length === 3 && isBookWide(key);
    return this.refuse(
      place,
      misplaced ? `${quoted(key)} holds for the whole book. Move it to the top of the recipe.` : complaint,
    );
  }

  protected refuse(place: KeyPath, complaint: string): never {
    return super.fail(place, complaint);
  }
}

/** A recipe that was handed over as an object, and so has no lines to name. */
class RecipeObject extends RecipeFile {
  protected override refuse(place: KeyPath, complaint: string): never {
    const steps = place.map((step) => (typeof step === "number" ? `[${step}]` : `.${String(step)}`));
    throw new InputError(`${this.path}${steps.join("")}: ${complaint}`);
  }
}

/** A recipe that has been read, with the caller's overrides in it and its paths made good from here. */
export class OpenRecipe {
  /** What its files are named after. */
  readonly name: string;
  readonly keys: Recipe & { readonly out: string };
  /** Absent if the recipe wants none. */
  readonly cover: CoverRecipe | undefined;
  /** Every file that it is made from. */
  readonly inputs: readonly string[];
  readonly warnings = new Set<string>();
  private readonly file: DataFile;
  private readonly overridden: readonly string[];

  constructor(source: RecipeSource, overrides: Overrides) {
    const onDisk = typeof source === "string";
    this.file = fileOf(source);
    this.name = onDisk ? basename(source).replace(/(?<=.)\.(ya?ml|json|txt)$/i, "") : source.name;
    const written = located(this.file.read(RECIPE), onDisk ? dirname(source) : (source.folder ?? "."));
    const given = Object.entries(overrides).filter(
      ([key, value]) => key in RECIPE.shape && value !== undefined,
    );
    this.overridden = given.map(([key]) => key);
    this.cover = written.cover === false ? undefined : typeof written.cover === "object" ? written.cover : {};
    const { stock = written.stock } = this.cover ?? {};
    if (written.stock && written.stock !== stock)
      this.fail(["stock"], "The cover names another stock. Keep one.");
    this.keys = { ...written, stock, ...Object.fromEntries(given) };
    const reshaped = given.some(
      ([key, value]) => NEEDS_NEW_ISBN.includes(key) && value !== Object(written)[key],
    );
    if (reshaped && written.isbn && !overrides.isbn) {
      const remark =
        "A book in another size, type or language needs an ISBN of its own, but this one is still printed.";
      this.warnings.add(this.at(["isbn"], remark));
    }

    const { avoid, from, sections = [] } = this.keys;
    const puzzleFiles = [avoid, from, ...sections.map((section) => section.from)].flat();
    const named = [onDisk ? source : undefined, this.cover?.image, this.cover?.font, ...puzzleFiles];
    this.inputs = [...named.filter((path) => path !== undefined), ...filesOfDesign(this.keys)];
  }

  fail(place: KeyPath, complaint: string): never {
    return this.file.fail(place, complaint);
  }

  /** A remark, led by the file and line that it is about. */
  at(place: KeyPath, remark: string): string {
    try {
      return this.fail(place, remark);
    } catch (error) {
      return (error as InputError).message;
    }
  }

  /** Does something with a part of the recipe. If an option is refused, the line where it is set is blamed. */
  async within<T>(part: KeyPath, act: () => T | Promise<T>): Promise<T> {
    try {
      return await act();
    } catch (error) {
      throw this.blamed(part, error);
    }
  }

  /** The same, for a step that does not wait. */
  blaming<T>(part: KeyPath, act: () => T): T {
    try {
      return act();
    } catch (error) {
      throw this.blamed(part, error);
    }
  }

  blamed(part: KeyPath, error: unknown): unknown {
    if (!(error instanceof InputError)) return error;
    const { option, message } = error;
    if (part.length === 1 && this.overridden.includes(String(part[0])))
      return new InputError(message, String(part[0]));
    const owner = option === undefined ? undefined : [part, []].find((place) => this.has(place, option));
    if (option === undefined || !owner) return new InputError(this.at(part, message));
    if (owner.length === 0 && this.overridden.includes(option)) return error;
    return new InputError(this.at([...owner, option], `"${option}": ${message}`));
  }

  private has(part: KeyPath, key: string): boolean {
    const holder = Object(part.reduce<unknown>((value, step) => Object(value)[step], this.keys));
    return holder[key] !== undefined || (part[0] === "cover" && key in holder);
  }
}

export function labelOf(source: RecipeSource): string {
  return String(typeof source === "string" ? source : source?.name);
}

function fileOf(source: RecipeSource): DataFile {
  if (source === STANDARD_STREAM) {
    throw new InputError("A book is named after its recipe, so that must be a file and not standard input.");
  }
  if (typeof source === "string") return tryFile("read", source, () => new RecipeFile(source));
  if (!isJsonObject(source?.recipe) || typeof source.name !== "string" || !/^[^/\\]+$/.test(source.name)) {
    throw new InputError(
      `A recipe should be a path, or { name, recipe } with no slash in the name, not ${quoted(source)}.`,
    );
  }
  return new RecipeObject(source.name, undefined, JSON.stringify(source.recipe));
}

/** Paths in a recipe start from its folder, and may be written with either slash. */
function located(recipe: Recipe, folder: string): Recipe & { readonly out: string } {
  const path = (typed: string): string => {
    if (typed.trim() === "") return typed;
    const found = isAbsolute(typed) ? typed : join(folder, typed.trim().replaceAll("\\", "/"));
    // Joining drops a leading "./", without which a file could pass for a built-in name or standard input.
    return isPath(found) ? found : `./${found}`;
  };
  const file = (typed: string | undefined): string | undefined => typed && path(typed);
  const files = (typed: string | string[] | undefined): string[] | undefined =>
    typed === undefined ? undefined : [typed].flat().map(path);
  const nameOrFile = (typed: string | undefined): string | undefined => (isPath(typed) ? file(typed) : typed);
  const { cover, sections } = recipe;
  return {
    ...recipe,
    out: path(recipe.out ?? "."),
    avoid: files(recipe.avoid),
    from: files(recipe.from),
    font: file(recipe.font),
    boldFont: file(recipe.boldFont),
    template: nameOrFile(recipe.template),
    printer: nameOrFile(recipe.printer),
    language: nameOrFile(recipe.language),
    cover: typeof cover === "object" ? { ...cover, image: file(cover.image), font: file(cover.font) } : cover,
    sections: sections?.map((section) => ({ ...section, from: files(section.from) })),
  };
}
