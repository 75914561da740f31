import { counted, flagFor, listed } from "../../core/prose.ts";
import { type BookOptions, type BookResult, InputError, makeBooks, type RecipeResult } from "../../index.ts";
import { asNumber, type Command, EXIT } from "../command.ts";
import { DESIGN_FLAGS, figuresText } from "../layout-flags.ts";
import { generateOptions, type PuzzleFlags } from "../puzzle-flags.ts";
import type { Terminal } from "../terminal.ts";

export const bookCommand: Command<PuzzleFlags & Omit<BookOptions, "avoid">> = {
  name: "book",
  operand: ["<recipe...>", 'YAML or JSON files; "init" writes one to start from'],
  summary: "Make whole books and their covers, from recipes",
  details:
    "winter.yaml gives winter.pdf, winter.cover.pdf and winter.puzzles.jsonl; volumes are winter-1.pdf and so on. " +
    "Every recipe is checked first, and one that fails does not stop the rest.",
  flags: {
    "Making books": [
      ["-o, --out <folder>", "where the files go (default: beside each recipe)"],
      ["--dry-run", "check each recipe and report its pages, squares, spine and cover; write nothing"],
      ["--from <file...>", "set a book again from its saved records, with the same sections and order"],
      ["--avoid <file...>", "puzzles already published, not to be repeated"],
      ["--jobs <n>", "worker threads (default: as many as pay for themselves)", asNumber],
    ],
    "In place of the recipe's keys": [
      ["--seed <text>", "the same seed gives the same book"],
      ["--isbn <isbn...>", "for the copyright page, one for each volume"],
      ["--volumes <n>", "how many books in the series", asNumber],
      ["--edition <n>", "which generator (default: 1)", asNumber],
      ...DESIGN_FLAGS,
    ],
  },
  examples: [
    ["book winter.yaml", "A book, its cover and its records"],
    ["book winter.yaml spring.yaml --dry-run", "The pages and spines of two books, without making them"],
    ["book winter.yaml --from winter.puzzles.jsonl --paper 7x10 -o larger", "The same book at another trim"],
  ],
  async run(flags, recipes, terminal) {
    const onResult = (result: RecipeResult): void => report(result, flags.dryRun, terminal);
    const results = await makeBooks(recipes, { ...generateOptions(flags, terminal), onResult });
    if (flags.dryRun)
      await terminal.print(results.flatMap(({ books }) => books.map(forecastText)).join("\n"));
    const failed = results.filter(({ error }) => error);
    if (failed.length === 0) return EXIT.done;
    if (results.length > 1) {
      const names = listed(failed.map(({ recipe }) => recipe));
      terminal.fail(`${failed.length} of ${counted(results.length, "recipe")} failed: ${names}.`);
    }
    return failed.some(({ error }) => error instanceof InputError) ? EXIT.wrongInput : EXIT.failed;
  },
};

function report(result: RecipeResult, dryRun: boolean | undefined, terminal: Terminal): void {
  const { recipe, books, chosenSeed, warnings, error } = result;
  if (error) {
    const option = error instanceof InputError ? error.option : undefined;
    const flag = option ? `${flagFor(option)}: ` : "";
    terminal.fail(error.message.includes(recipe) ? error.message : `${recipe}: ${flag}${error.message}`);
  }
  for (const warning of warnings) terminal.warn(warning);
  for (const warning of new Set(books.flatMap((book) => book.warnings)))
    terminal.warn(`${recipe}: ${warning}`);
  if (dryRun) return;
  for (const { count, pages, files } of books) {
    terminal.say(
      `Set ${counted(count, "puzzle")} on ${counted(pages, "page")}, in ${listed(files)}.`,
      "green",
    );
  }
  if (chosenSeed)
    terminal.warn(`${recipe} has no seed. To get these puzzles again, add the line: seed: ${chosenSeed}`);
}

function forecastText(book: BookResult): string {
  const { files, cover } = book;
  const sides = cover && [cover.width, cover.height];
  const size = (unit: number, places: number): string | undefined =>
    sides?.map((side) => (side / unit).toFixed(places)).join(" × ");
  return `${files[0]}\n${figuresText(book)}${cover ? `Cover: ${size(1, 1)} mm (${size(25.4, 3)} in)\n` : ""}`;
}
