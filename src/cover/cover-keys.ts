import { z } from "zod";
import { keysFor, switchKey, textKey, wholeKey } from "../options/schema-keys.ts";
export const COVER = z.strictObject({
  stock: keysFor("recipe").stock,
  background: textKey("The main colour, as hex digits in quotes or by name.", "#14304f", "navy"),
  accent: textKey("The second colour.", "#ffc233", "gold"),
  ink: textKey("The colour of the type. Default: whichever of light and dark reads better."),
  image: textKey("A JPEG or PNG, to fill the front, or if it is wide enough the whole cover."),
  puzzle: wholeKey("The number of the puzzle that the design is built from. Default: 1.", 1),
  tagline: textKey("A line above the title, in capitals."),
  blurb: textKey("For the back. Blank lines part its paragraphs, and a line that starts with - is a bullet."),
  spine: z
    .union([z.number(), z.string()])
    .optional()
    .describe("The spine's width in inches, or such as 12.5mm. Default: by the printer's formula."),
  spineText: switchKey("The title on the spine, when the printer allows it. Default: true."),
  barcode: switchKey("A clear space for the printer's barcode. Default: true."),
  lettering: switchKey("Set to false if the image already has the title on it."),
  font: textKey("A .ttf or .otf file for the title."),
});

export type CoverRecipe = z.output<typeof COVER>;
