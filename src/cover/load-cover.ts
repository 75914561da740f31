import { InputError } from "../core/errors.ts";
import { typefaceOf } from "../draw/fonts.ts";
import { INCH } from "../draw/geometry.ts";
import type { Press } from "../images/press.ts";
import { readArtwork } from "../images/read-artwork.ts";
import type { Design } from "../layout/design.ts";
import type { DesignOptions } from "../templates/load-design.ts";
import { fontAt } from "../templates/load-design.ts";
import type { CoverDesign } from "./cover.ts";
import type { CoverRecipe } from "./cover-keys.ts";
import { paletteOf } from "./palette.ts";

/** Checks a cover's colours, and reads its image and fonts. */
export async function loadCover(
  keys: CoverRecipe,
  { font, boldFont }: DesignOptions,
  { printer, page }: Design,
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
  const press: Press = {
    inks: printer.pdfX ? "cmyk" : "rgb",
    ground: palette.background,
    cutOut: false,
    lightestGrey: 0,
    // Enough to wrap round the back, the spine and the front.
    longest: Math.max(page.height + INCH, 2 * (page.width + INCH)),
  };
  const photograph = keys.image === undefined ? undefined : await readArtwork(keys.image, press, "image");
  return { keys, palette, typeface: typefaceOf("outfit", own), photograph };
}
