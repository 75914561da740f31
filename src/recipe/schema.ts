import { z } from "zod";
import { SYMBOL_SETS } from "../draw/symbols.ts";
import { MOST_KEYS_PER_PAGE, MOST_PER_PAGE, type Parts } from "../layout/book.ts";
import { STOCKS } from "../layout/printer.ts";
import { ORDERS } from "../layout/sample.ts";
import { KEY_PLACES } from "../layout/style.ts";

/*
 * This checks a recipe's shape, and tells editors what each key is for. Whether a variant, a level or a paper
 * exists is left to the code that checks the flag of the same name.
 */

export const MOST_VOLUMES = 1_000;
const MOST_SECTIONS = 1_000;

function text(description: string, ...examples: string[]): z.ZodOptional<z.ZodString> {
  return z
    .string()
    .optional()
    .meta({ description, ...(examples.length > 0 && { examples }) });
}

function texts(
  description: string,
): z.ZodOptional<z.ZodUnion<readonly [z.ZodString, z.ZodArray<z.ZodString>]>> {
  return z
    .union([z.string(), z.array(z.string()).min(1)])
    .optional()
    .describe(description);
}

function whole(description: string, least: number, most = Number.MAX_SAFE_INTEGER): z.ZodOptional<z.ZodInt> {
  return z.int().min(least).max(most).optional().describe(description);
}

function flag(description: string): z.ZodOptional<z.ZodBoolean> {
  return z.boolean().optional().describe(description);
}

/** Which puzzles to generate. A section that is read from a file takes none of these. */
const KIND = {
  variant: text("A variant, or two joined by +. Default: classic.", "classic", "killer", "diagonal+thermo"),
  size: whole("How many digits. Default: 9, or the variant's usual size.", 1),
  level: texts("One level, a list, a range such as easy..hard, or any. Default: medium."),
  symmetry: text("Of the givens. Default: rotational.", "rotational", "mirror", "diagonal", "none"),
  clues: whole("Stop digging at this many givens.", 0),
  edition: whole("Which generator. Default: 1.", 1),
};

export const KIND_KEYS = Object.keys(KIND) as (keyof typeof KIND)[];

/** What the top of a recipe sets for every section, and a section for itself. */
const INHERITED = {
  ...KIND,
  count: whole("How many puzzles in each volume, shared evenly among the levels. Default: 12.", 1),
  start: whole("The index of the first puzzle. Default: 1.", 1),
  perPage: whole("Puzzles to a page. Default: what suits them and the paper.", 1, MOST_PER_PAGE),
  keyPerPage: whole("Answers to a page.", 1, MOST_KEYS_PER_PAGE),
  order: z.enum(ORDERS).optional().describe("Within a level: score (gentlest first, the default) or index."),
  qr: flag("A code beside each grid that opens the puzzle in SudokuPad."),
};

export const INHERITED_KEYS = Object.keys(INHERITED) as (keyof typeof INHERITED)[];

const SYMBOLS = z.enum(SYMBOL_SETS).optional().describe("What stands in the squares. Default: digits.");

const SECTION = z.strictObject({
  title: text("Its heading. Unless the section has a seed, a new title gives it new puzzles."),
  introduction: text("A few words for its opening page."),
  seed: text("Its own seed, in place of the one made from the book's seed and its title."),
  from: texts("Files of existing puzzles, to use in place of new ones."),
  symbols: SYMBOLS,
  ...INHERITED,
});

/** Whether a key belongs to the book as a whole, and so not in a section. */
export function isBookWide(key: PropertyKey): boolean {
  return Object.hasOwn(RECIPE.shape, key) && !Object.hasOwn(SECTION.shape, key);
}

const PARTS = z.strictObject({
  titlePage: flag("The title page."),
  copyright: flag("The copyright page, with the ISBN."),
  contents: flag("The table of contents."),
  introduction: flag("The introduction."),
  rules: z
    .union([z.boolean(), z.literal("brief")])
    .optional()
    .describe("A chapter of rules; or with brief, the rules above the puzzles on every page."),
  openers: flag("A right-hand page that opens each section."),
  runningHeads: flag("The line at the head of each page."),
  pageNumbers: flag("Page numbers."),
  references: flag("Each puzzle gives its answer's page."),
  colophon: flag("The closing page."),
} satisfies Record<keyof Parts | "copyright" | "introduction", z.ZodType>);

const STOCK = z
  .enum(STOCKS)
  .optional()
  .describe("The paper's colour, which decides the spine. Default: white.");

const COVER = z.strictObject({
  stock: STOCK,
  background: text("The main colour, as hex digits in quotes or by name.", "#14304f", "navy"),
  accent: text("The second colour.", "#ffc233", "gold"),
  ink: text("The colour of the type. Default: whichever of light and dark reads better."),
  image: text("A JPEG or PNG, to fill the front, or if it is wide enough the whole cover."),
  puzzle: whole("The number of the puzzle that the design is built from. Default: 1.", 1),
  tagline: text("A line above the title, in capitals."),
  blurb: text("For the back. Blank lines part its paragraphs, and a line that starts with - is a bullet."),
  spine: z
    .union([z.number(), z.string()])
    .optional()
    .describe("The spine's width in inches, or such as 12.5mm. Default: by the printer's formula."),
  spineText: flag("The title on the spine, when the printer allows it. Default: true."),
  barcode: flag("A clear space for the printer's barcode. Default: true."),
  lettering: flag("Set to false if the image already has the title on it."),
  font: text("A .ttf or .otf file for the title."),
});

export const RECIPE = z.strictObject({
  $schema: text("Where editors find this schema."),
  title: text("The book's title."),
  subtitle: text("Under the title."),
  author: text("On the title page and the cover."),
  publisher: text("On the title page and the back cover."),
  copyright: text("The copyright page, set line for line."),
  isbn: texts("The ISBN; for a series, a list with one for each volume."),
  introduction: text("Paragraphs, with blank lines between them."),
  seed: text("Any text. The same seed gives the same book."),
  volumes: whole("How many books in the series. No puzzle is repeated. Default: 1.", 1, MOST_VOLUMES),
  avoid: texts("Files of puzzles already published, not to be repeated."),
  from: texts("A book's saved records, to set again with the same sections in the same order."),
  ...INHERITED,
  paper: text("A name or a trim. Default: a4.", "a4", "letter", "6x9", "8.5x11", "148x210mm"),
  printer: text("A printer, or a profile of your own. Default: home.", "home", "kdp", "lulu", "ingram"),
  stock: STOCK,
  template: text(
    "A page style, or one of your own. Default: trade.",
    ...["plain", "trade", "large-print", "children", "worksheet"],
  ),
  language: text("A language, or a file of your own. Default: en.", "en", "de", "fr", "es"),
  symbols: SYMBOLS,
  key: z.enum(KEY_PLACES).optional().describe("Where the answers go. Default: back."),
  hints: flag("A chapter with a hint for each puzzle."),
  guide: flag("A chapter that teaches the techniques that the puzzles need."),
  largePrint: flag("No text under 16 points."),
  booklet: flag("Two pages to a side, in order to fold and staple."),
  font: text("Your own typeface, as .ttf or .otf."),
  boldFont: text("Its bold."),
  parts: z
    .union([PARTS, z.literal("pack")])
    .optional()
    .describe("Parts to switch off; or pack, for only those that a pack has."),
  cover: z.union([COVER, z.boolean()]).optional().describe("The cover's design, or false for none."),
  out: text("The folder for the files. Default: the recipe's own."),
  jobs: whole("Worker threads. Default: as many as pay for themselves.", 1),
  sections: z
    .array(SECTION)
    .min(1)
    .max(MOST_SECTIONS)
    .optional()
    .describe("Without any, the book is one section."),
});

/** What a recipe file holds. Each key is described in docs/recipes.md. */
export type Recipe = z.output<typeof RECIPE>;
export type SectionRecipe = z.output<typeof SECTION>;
export type CoverRecipe = z.output<typeof COVER>;

/** The JSON Schema that is published for editors. */
export function recipeSchema(): object {
  const { $schema, ...rest } = z.toJSONSchema(RECIPE, {
    target: "draft-7",
    override({ jsonSchema }) {
      // We read `seed: 2027` as text, but an editor's YAML parser sees a number.
      if (jsonSchema.type === "string" && !jsonSchema.enum && !jsonSchema.const) {
        Object.assign(jsonSchema, { type: ["string", "number"] });
      }
      if (jsonSchema.maximum === Number.MAX_SAFE_INTEGER) delete jsonSchema.maximum;
    },
  });
  return { $schema, title: "A sudoku-pack book recipe", ...rest };
}
