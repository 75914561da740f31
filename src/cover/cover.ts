import { wholeNumber } from "../core/options.ts";
import type { Artwork } from "../draw/artwork.ts";
import type { Mark, Page } from "../draw/frame.ts";
import { rectangle } from "../draw/shapes.ts";
import type { Typeface } from "../draw/typeface.ts";
import type { PuzzlesBySection } from "../layout/book.ts";
import type { Plan } from "../layout/plan.ts";
import { back } from "./back.ts";
import { type CoverContext, flat, patch } from "./context.ts";
import type { CoverRecipe } from "./cover-keys.ts";
import { coverTextOf } from "./cover-text.ts";
import { front } from "./front.ts";
import { ground } from "./ground.ts";
import type { Palette } from "./palette.ts";
import { blurWarnings, placedPhotograph } from "./photograph.ts";
import { spineLettering } from "./spine.ts";
import { spineTyped, type Wrap, wrapOf } from "./wrap.ts";

/** A cover's keys, with the files that they name read. Every volume of a series has the same. */
export interface CoverDesign {
  readonly keys: CoverRecipe;
  readonly palette: Palette;
  readonly typeface: Typeface;
  readonly photograph: Artwork | undefined;
}

export interface Cover {
  /** Absent while the spine's width is unknown. */
  readonly page?: Page;
  /** Where the parts of that page lie. */
  readonly wrap?: Wrap;
  /** In points. */
  readonly spine?: number;
  readonly warnings: readonly string[];
}

/** Rules are heavier than inside, to carry across a shop. */
const LINE_WEIGHT = 1.45;

/** Before the puzzles are made, any that are like them will do, to learn whether the cover can be. */
export function coverOf(
  plan: Plan,
  puzzles: PuzzlesBySection,
  { keys, palette, typeface, photograph }: CoverDesign,
): Cover {
  const { printer, inking, style } = plan.design;
  const { pageCount } = plan.interior;
  const design = {
    ...plan.design,
    typeface,
    inking: { ...inking, lineWeight: LINE_WEIGHT, lightestGrey: 0.1, digitScale: 0.68 },
    style: { ...style, givens: "bold" as const },
  };
  const coverText = coverTextOf(plan, keys, design);
  const all = puzzles.flat();
  const featured = all[wholeNumber(keys.puzzle ?? 1, "puzzle", 1, coverText.count) - 1] ?? all[0];
  const spine = keys.spine === undefined ? plan.spine : spineTyped(keys.spine);
  if (spine === undefined && printer.bound) {
    const source = `${printer.name} gives the spine's width only on its own template`;
    return {
      warnings: [
        `There is no cover yet: ${source}. Get the one for ${pageCount} pages, and set "spine" under "cover".`,
      ],
    };
  }

  const wrap = wrapOf(design, pageCount, printer.bound ? (spine ?? 0) : 0);
  const inSymbols = plan.book.sections.flatMap((section, index) =>
    puzzles[index].map((record) => [record, (section.design ?? design).symbols] as const),
  );
  const context: CoverContext = { design, wrap, palette, coverText, featured, puzzles: new Map(inSymbols) };
  const picture = photograph && placedPhotograph(photograph, wrap);
  const bare = picture !== undefined && keys.lettering === false;
  const wraps = picture?.wraps ?? false;
  const warnings = [...palette.warnings, ...(photograph?.warnings ?? [])];
  const marks: Mark[] = [ground(context), ...(picture ? [picture.mark] : [])];

  if (wrap.back && !(bare && wraps)) {
    const wanted = printer.bound && keys.spineText !== false;
    const lettering = wanted && wrap.spineText && spineLettering(wrap.spineText, context);
    const strip = patch({ ...wrap.spine, y: 0, height: wrap.sheet.height }, palette.background);
    marks.push(flat([...(wraps && lettering ? [strip] : []), ...back(wrap.back, context, wraps)], wrap));
    if (lettering) marks.push(lettering);
    else if (wanted && keys.spineText)
      warnings.push(`The spine of ${pageCount} pages has no room for the title, so it is blank.`);
  }
  if (!bare) marks.push(...front(context, picture !== undefined));
  if (wrap.barcode && keys.barcode !== false) {
    marks.push(flat([rectangle(wrap.barcode, { layer: "tint", role: "gap", fill: 0 })], wrap));
  }
  if (picture) warnings.push(...blurWarnings(picture));
  const { width, height } = wrap.sheet;
  return { page: { width, height, marks, trim: wrap.trim }, wrap, spine, warnings };
}
