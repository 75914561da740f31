import { readdirSync, readFileSync } from "node:fs";
import type { Profile } from "../../book/printer.ts";
import type { Style } from "../../book/style.ts";
import { InputError } from "../../core/errors.ts";
import { packageFile } from "../../core/package-file.ts";
import { didYouMean, listed, quoted } from "../../core/prose.ts";

const FOLDER = packageFile("templates/");
const ENDING = ".json";

interface Shelves {
  readonly styles: Style;
  readonly printers: Profile;
}

export function builtInNames(shelf: keyof Shelves): string[] {
  const files = readdirSync(new URL(`${shelf}/`, FOLDER)).filter((name) => name.endsWith(ENDING));
  return files.map((name) => name.slice(0, -ENDING.length)).sort();
}

/** The tests hold built-in files to their schemas, so that a run need not load a validator. */
export function builtIn<Shelf extends keyof Shelves>(shelf: Shelf, name: string): Shelves[Shelf] {
  return JSON.parse(readFileSync(new URL(`${shelf}/${name}${ENDING}`, FOLDER), "utf8"));
}

/** Whether a value is the path of a user's own file. A built-in name has no dot or slash. */
export function isPath(value: unknown): boolean {
  return typeof value === "string" && /[./\\]/.test(value);
}

/** The built-in name that a value means, in any letter case. */
export function nameAmong(value: unknown, names: readonly string[], option: string): string {
  const typed = typeof value === "string" ? value.trim().toLowerCase().replace(/[\s_]/g, "-") : "";
  if (names.includes(typed)) return typed;
  throw new InputError(
    `There is no ${option} called ${quoted(value)}.${didYouMean(typed, names)} ` +
      `Choose ${listed(names, "or")}, or name a .yaml or .json file of your own.`,
    option,
  );
}
