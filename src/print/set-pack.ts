import type { Control } from "../api/generate.ts";
import { InputError } from "../core/errors.ts";
import { choiceOf, wholeNumber } from "../core/options.ts";
import { STANDARD_STREAM, writingFiles } from "../files/output-files.ts";
import { type Badge, MOST_KEYS_PER_PAGE, MOST_PER_PAGE, PACK_PARTS } from "../layout/book.ts";
import type { Design } from "../layout/design.ts";
import { type Plan, planBook } from "../layout/plan.ts";
import { ORDERS } from "../layout/sample.ts";
import { KEY_PLACES } from "../layout/style.ts";
import { isPath } from "../templates/built-in.ts";
import type { LayoutOptions } from "../templates/layout-options.ts";
import { filesOfDesign, loadDesign } from "../templates/load-design.ts";
import { type Figures, figuresOf } from "./figures.ts";
import { guideFor } from "./guide.ts";
import { commandLine, type Settings } from "./remake.ts";
import type { Supply } from "./supply.ts";
import { keyPathOf, recordLines, writeAll, writePdf } from "./write-pdf.ts";

/** Where a pack goes. */
export interface PackFiles {
  /** The PDF, or `-` for standard output. Default: `sudoku-pack.pdf`. */
  readonly out?: string;
  /** Also save the puzzles' records here, in page order. */
  readonly puzzles?: string;
  /** Files that must not be overwritten, such as those that the puzzles to avoid were read from. */
  readonly inputs?: readonly string[];
  /** Check and measure the layout, but make and write nothing. */
  readonly dryRun?: boolean;
}

export interface PackResult extends Figures {
  readonly count: number;
  /** The paths written, the PDF first; or on a dry run, those that would be. */
  readonly files: readonly string[];
}

const DEFAULT_OUT = "sudoku-pack.pdf";

/** Lays out and writes a pack. `supplyFor` is called once the options and the paths are known to be sound. */
export async function setPack(
  options: LayoutOptions & PackFiles & Control,
  supplyFor: (design: Design) => Promise<Supply> | Supply,
): Promise<PackResult> {
  const { out = DEFAULT_OUT, puzzles: recordsPath, signal, perPage, keyPerPage, title } = options;
  signal?.throwIfAborted();
  const design = await loadDesign(options);
  const order = choiceOf(options.order ?? "index", "order", ORDERS);
  const key = choiceOf(options.key ?? design.style.key, "key", KEY_PLACES);
  const { hints, guide: guided } = options;
  if (perPage !== undefined) wholeNumber(perPage, "perPage", 1, MOST_PER_PAGE);
  if (keyPerPage !== undefined) wholeNumber(keyPerPage, "keyPerPage", 1, MOST_KEYS_PER_PAGE);
  if (key === "none" && keyPerPage !== undefined) {
    throw new InputError("There is to be no key. Leave this out, or ask for one.", "keyPerPage");
  }
  if (key === "separate" && out === STANDARD_STREAM) {
    throw new InputError(
      "A separate key is a second file, so it cannot go to standard output. Name a file.",
      "out",
    );
  }

  const inputs = [...(options.inputs ?? []), ...filesOfDesign(options)];
  return writingFiles({ inputs, signal }, async (files) => {
    files.claim(out, "out");
    const keyPath = keyPathOf(out);
    if (key === "separate") files.claim(keyPath, "out");
    if (recordsPath !== undefined) files.claim(recordsPath, "puzzles");

    const supply = await supplyFor(design);
    const { sample, firstNumber, badge } = supply;
    const settings = { ...supply.remake?.settings, ...layoutSettings({ ...options, order, key }, design) };
    const remake = supply.remake && commandLine(supply.remake.words, settings, design.typeface);
    let guide = guided ? guideFor(sample.specimens) : undefined;
    const planWith = (perPage: number | undefined, badge: Badge | undefined): Plan => {
      const sections = [{ ...sample, perPage, keyPerPage, badge }];
      return planBook({ title, key, firstNumber, remake, sections, hints, guide, parts: PACK_PARTS }, design);
    };
    const planned = async (): Promise<Plan> =>
      options.qr
        ? (await import("./qr.ts")).planWithCodes(sample.specimens, perPage, planWith)
        : planWith(perPage, badge);
    let plan = await planned();
    // A guide is as long as the puzzles make it, so with one even a dry run must have them.
    const puzzles = options.dryRun && !guided ? [] : [await supply.records(order)];
    if (guided) {
      guide = guideFor(puzzles[0]);
      plan = await planned();
    }
    const paths = [out, plan.separateKey && keyPath, recordsPath].filter((path) => path !== undefined);
    const result = { ...figuresOf(plan), count: sample.count, files: paths };
    if (options.dryRun) return result;

    await writePdf(plan, plan.interior, puzzles, { files, path: out, signal });
    if (plan.separateKey) await writePdf(plan, plan.separateKey, puzzles, { files, path: keyPath, signal });
    if (recordsPath !== undefined) await writeAll(recordLines(puzzles), files, recordsPath, signal);
    return result;
  });
}

/** The layout options worth printing: not the defaults, nor anyone's paths. */
function layoutSettings(options: LayoutOptions, { paper, stock, symbols, style }: Design): Settings {
  const unless = (usual: string, value: string | undefined): string | undefined => {
    const name = isPath(value) ? "FILE" : value?.trim().toLowerCase();
    return name === usual ? undefined : name;
  };
  return {
    stock: unless("white", stock),
    font: options.font && "FILE",
    boldFont: options.boldFont && "FILE",
    paper: paper.name === "a4" ? undefined : paper.name,
    perPage: options.perPage,
    key: unless(style.key, options.key),
    keyPerPage: options.keyPerPage,
    order: unless("index", options.order),
    printer: unless("home", options.printer),
    template: unless("plain", options.template),
    language: unless("en", options.language),
    symbols: unless("digits", symbols),
    largePrint: options.largePrint,
    booklet: options.booklet,
    hints: options.hints,
    guide: options.guide,
    qr: options.qr,
    title: options.title || undefined,
  };
}
