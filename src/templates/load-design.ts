import { basename } from "node:path";
import type { Font } from "fontkit";
import { choiceOf } from "../core/options.ts";
import { openFont, typefaceOf } from "../draw/fonts.ts";
import { SYMBOL_SETS } from "../draw/symbols.ts";
import type { Typeface } from "../draw/typeface.ts";
import { readWhole } from "../files/whole-file.ts";
import { type Design, designOf } from "../layout/design.ts";
import { paperNamed } from "../layout/paper.ts";
import { type Printer, STOCKS } from "../layout/printer.ts";
import { inLargePrint, type Style } from "../layout/style.ts";
import { builtInLanguages, DEFAULT_LANGUAGE, type Wording, wordingFor } from "../wording/wording.ts";
import { builtIn, builtInNames, isPath, nameAmong } from "./built-in.ts";
import type { DesignOptions } from "./layout-options.ts";

/** The largest fonts, for Chinese, are a third of this. */
const LARGEST_FONT_MB = 64;

const ownTemplates = (): Promise<typeof import("./own-templates.ts")> => import("./own-templates.ts");

/** Checks the options and reads the files that they name. `usualStyle` is for when no template is named. */
export async function loadDesign(options: DesignOptions, usualStyle = "plain"): Promise<Design> {
  const paper = paperNamed(options.paper ?? "a4");
  const style = await styleOf(options, usualStyle);
  const regular = fontAt(options.font, "font");
  const typeface = typefaceOf(style.typeface, { regular, bold: fontAt(options.boldFont, "boldFont") });
  return designOf({
    paper,
    style,
    typeface,
    printer: await printerOf(options.printer ?? "home"),
    stock: choiceOf(options.stock ?? "white", "stock", STOCKS),
    wording: await wordingOf(options.language ?? DEFAULT_LANGUAGE, typeface),
    symbols: choiceOf(options.symbols ?? "digits", "symbols", SYMBOL_SETS),
    booklet: options.booklet ?? false,
  });
}

/** The user's own files among the options, which no output may overwrite. */
export function filesOfDesign({ template, printer, language, font, boldFont }: DesignOptions): string[] {
  return [...[template, printer, language].filter(isPath), font, boldFont].filter(
    (path) => path !== undefined,
  );
}

async function styleOf({ template, largePrint }: DesignOptions, usual: string): Promise<Style> {
  const large = largePrint ? builtIn("styles", "large-print") : undefined;
  if (large && template === undefined) return large;
  const style =
    template !== undefined && isPath(template)
      ? (await ownTemplates()).ownStyle(template)
      : builtIn("styles", nameAmong(template ?? usual, builtInNames("styles"), "template"));
  return large ? inLargePrint(style, large) : style;
}

async function printerOf(value: string): Promise<Printer> {
  if (isPath(value)) return { ...(await ownTemplates()).ownProfile(value), name: basename(value) };
  const name = nameAmong(value, builtInNames("printers"), "printer");
  return { ...builtIn("printers", name), name };
}

async function wordingOf(value: string, typeface: Typeface): Promise<Wording> {
  if (isPath(value)) return (await ownTemplates()).ownWording(value, typeface);
  return wordingFor(nameAmong(value, builtInLanguages(), "language"));
}

export function fontAt(path: string | undefined, option: string): Font | undefined {
  return path === undefined ? undefined : openFont(readWhole(path, LARGEST_FONT_MB, option), path, option);
}
