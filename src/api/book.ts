import type { InputError, WorkError } from "../core/errors.ts";
import type { Puzzles } from "../input/read.ts";
import {
  CALLBACK,
  CONTROL,
  checkOptions,
  DESIGN,
  FLAG,
  type Kinds,
  NUMBER,
  PUZZLES,
  TEXT,
  TEXT_OR_TEXTS,
} from "../options/kinds.ts";
import type { Figures } from "../print/figures.ts";
import type { Recipe } from "../recipe/schema.ts";
import type { DesignOptions } from "../templates/layout-options.ts";
import type { Control } from "./generate.ts";

export type { Recipe };

/** The path of a YAML or JSON file; or a recipe itself, with a name for its files and a folder for its paths. */
export type RecipeSource =
  string | { readonly name: string; readonly recipe: Recipe; readonly folder?: string };

/** Options that take the place of the same keys in every recipe. */
export interface Overrides extends DesignOptions {
  /** The folder for the files. Default: the recipe's own. */
  readonly out?: string;
  readonly seed?: string;
  /** A book's saved records, to set again with the same sections in the same order. */
  readonly from?: string | readonly string[];
  /** For a series, one for each volume. */
  readonly isbn?: string | readonly string[];
  readonly volumes?: number;
  readonly edition?: number;
  readonly jobs?: number;
}

export interface BookOptions extends Overrides, Control {
  /** Puzzles not to repeat, beside those that a recipe names. */
  readonly avoid?: Puzzles;
  /** Check and measure every book, but make and write nothing. */
  readonly dryRun?: boolean;
  /** Hears of each recipe as soon as it is done, or has failed. */
  readonly onResult?: (result: RecipeResult) => void;
}

export interface BookResult extends Figures {
  /** Its place in a series. */
  readonly volume?: number;
  readonly count: number;
  /** The paths written, the interior first; or on a dry run, those that would be. */
  readonly files: readonly string[];
  /** In millimetres, bleed included. */
  readonly cover?: { readonly width: number; readonly height: number };
}

export interface RecipeResult {
  /** Its path, or its name. */
  readonly recipe: string;
  /** One for each volume; or none, if the recipe failed. */
  readonly books: readonly BookResult[];
  /** Present when one had to be chosen. With this seed the recipe gives the same books again. */
  readonly chosenSeed?: string;
  /** About the recipe as a whole. Each book has its own as well. */
  readonly warnings: readonly string[];
  readonly error?: InputError | WorkError;
}

const KINDS: Kinds<BookOptions> = {
  ...DESIGN,
  ...CONTROL,
  out: TEXT,
  seed: TEXT,
  from: TEXT_OR_TEXTS,
  isbn: TEXT_OR_TEXTS,
  volumes: NUMBER,
  edition: NUMBER,
  jobs: NUMBER,
  avoid: PUZZLES,
  dryRun: FLAG,
  onResult: CALLBACK,
};

/**
 * Makes the books of some recipes. Every recipe is checked before any is generated. One that fails writes nothing
 * and does not stop the rest: look for `error` in its result.
 */
export async function makeBooks(
  recipes: RecipeSource | readonly RecipeSource[],
  options: BookOptions = {},
): Promise<RecipeResult[]> {
  checkOptions(options, KINDS);
  return (await import("../recipe/batch.ts")).runBatch([recipes].flat(), options);
}
