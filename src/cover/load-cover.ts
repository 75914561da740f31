import { InputError } from "../core/errors.ts";
import { typefaceOf } from "../draw/fonts.ts";
import type { Design } from "../layout/design.ts";
import type { CoverRecipe } from "../recipe/schema.ts";
import type { DesignOptions } from "../templates/layout-options.ts";
import { fontAt } from "../templates/load-design.ts";
import type { CoverDesign } from "./cover.ts";
import { paletteOf } from "./palette.ts";

/** Checks a cover's colours, and reads its image and fonts. */
export async function loadCover(
  keys: CoverRecipe,
  { font, boldFont }: DesignOptions,
  { printer }: Design,
): Promise<CoverDesign> {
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
      ? (await import("./read-image.ts")).photographAt(keys.image, palette.background, printer.pdfX)
      : undefined;
  return { keys, palette, typeface: typefaceOf("outfit", own), photograph };
}
