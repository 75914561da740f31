import { readFileSync } from "node:fs";
import { create, type Font } from "fontkit";
import { InputError } from "../core/errors.ts";
import type { Weight } from "./frame.ts";
import { Typeface } from "./typeface.ts";

const FOLDER = new URL("../../fonts/", import.meta.url);

const FAMILIES = {
  plex: { regular: "IBMPlexSans-Regular.ttf", bold: "IBMPlexSans-SemiBold.ttf" },
  atkinson: { regular: "AtkinsonHyperlegibleNext-Regular.ttf", bold: "AtkinsonHyperlegibleNext-Bold.ttf" },
} as const;

export type Family = keyof typeof FAMILIES;

/** A built-in family, behind the user's own fonts if there are any. Plex, which covers the most, comes last. */
export function typefaceOf(family: Family, own: Partial<Record<Weight, Font>> = {}): Typeface {
  const fontsFor = (weight: Weight): (() => Font)[] => {
    const files = new Set([FAMILIES[family][weight], FAMILIES.plex[weight]]);
    const builtIn = Array.from(files, (file) => {
      let font: Font | undefined;
      return (): Font => {
        font ??= single(readFileSync(new URL(file, FOLDER)));
        return font;
      };
    });
    const first = own[weight];
    return first ? [() => first, ...builtIn] : builtIn;
  };
  return new Typeface({ regular: fontsFor("regular"), bold: fontsFor("bold") });
}

function single(bytes: Uint8Array): Font {
  const opened = create(bytes);
  return "fonts" in opened ? opened.fonts[0] : opened;
}

/** Opens a user's font and tries all that a PDF will ask of it, so that a damaged one fails at once. */
export function openFont(bytes: Uint8Array, name: string, option: string): Font {
  let font: Font;
  try {
    font = single(bytes);
    const subset = font.createSubset();
    for (const glyph of font.layout("Sudoku 0123456789").glyphs) {
      if (glyph.path.commands.length > 0) subset.includeGlyph(glyph);
    }
    subset.encode();
  } catch {
    throw new InputError(
      `${name} is not a font that can be read. Give a TrueType (.ttf) or OpenType (.otf) file.`,
      option,
    );
  }
  const licence = font["OS/2"]?.fsType;
  if (licence?.noEmbedding || licence?.bitmapOnly) {
    throw new InputError(
      `The licence in ${name} forbids embedding it in a PDF. Choose another font.`,
      option,
    );
  }
  return font;
}
