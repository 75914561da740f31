import type { Jacket } from "../../book/cover/cover.ts";
import { paletteOf } from "../../book/cover/palette.ts";
import type { Design } from "../../book/design.ts";
import type { CoverRecipe } from "../../book/recipe/schema.ts";
import { InputError } from "../../core/errors.ts";
import { typefaceOf } from "../../draw/fonts.ts";
import { fontAt } from "../design/design.ts";
import type { DesignOptions } from "../design/layout-options.ts";

/** Checks a cover's colours, and reads its image and fonts. */
export async function loadJacket(
  keys: CoverRecipe,
  { font, boldFont }: DesignOptions,
  { printer }: Design,
): Promise<Jacket> {
  const palette = paletteOf(keys);
  if (keys.lettering === false && !keys.image) {
    throw new InputError(
      "A cover with no lettering needs an image. Name one, or take this out.",
      "lettering",
    );
  }
  const own = {
    regular: fontAt(font, "font"),
    bold: fontAt(boldFont, "boldFont"),
    heading: fontAt(keys.font, "font"),
  };
  const photograph =
    keys.image !== undefined
      ? (await import("./image.ts")).photographAt(keys.image, palette.background, printer.pdfX)
      : undefined;
  return { keys, palette, typeface: typefaceOf("outfit", own), photograph };
}
