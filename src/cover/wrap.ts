import { InputError } from "../core/errors.ts";
import { quoted } from "../core/prose.ts";
import type { Box } from "../draw/frame.ts";
import { INCH, inset, MILLIMETRE } from "../draw/geometry.ts";
import type { Design } from "../layout/design.ts";

/** Where the parts of a cover lie on its sheet, in points. */
export interface Wrap {
  /** Bleed included. */
  readonly sheet: Box;
  readonly trim: Box;
  readonly front: Box;
  /** Loose pages have a front cover only. */
  readonly back: Box | undefined;
  readonly spine: Box;
  /** The part of the spine that may be lettered, if the printer allows any. */
  readonly spineText: Box | undefined;
  readonly barcode: Box | undefined;
  /** The band along the foot, and the baseline and size of the type in it. */
  readonly band: { readonly top: number; readonly baseline: number; readonly size: number };
  /** How far type keeps from the edges of the front and back. */
  readonly margin: number;
}

/** In inches, for a printer that gives no size: room for any ISBN barcode, inside the usual safe margin. */
const USUAL_BARCODE = { width: 2, height: 1.2, inset: 0.5 };
/** In ems. */
const [CAPITAL, DESCENT] = [0.7, 0.24];
const [THINNEST_SPINE, THICKEST_SPINE] = [0.02, 4];

export function wrapOf({ page, printer, booklet }: Design, pageCount: number, spineWidth: number): Wrap {
  const { cover, bound } = printer;
  const bleed = (cover?.bleed ?? 0) * INCH;
  const folded = bound || booklet;
  const back = { x: bleed, y: bleed, ...page };
  const spine = { ...back, x: folded ? bleed + page.width : bleed, width: spineWidth };
  const front = { ...back, x: spine.x + spine.width };
  const trim = { ...back, width: front.x + front.width - bleed };

  const clear = (cover?.spineTextClearance ?? 0) * INCH;
  const lettered = cover && pageCount >= cover.spineTextFromPages && spine.width > 2 * clear;
  const code = cover?.barcode ?? USUAL_BARCODE;
  const barcode = {
    x: spine.x - (code.inset + code.width) * INCH,
    y: bleed + page.height - (code.inset + code.height) * INCH,
    width: code.width * INCH,
    height: code.height * INCH,
  };
  const unit = Math.min(page.width, page.height);
  const size = unit * 0.052;
  const under = Math.max(printer.otherMargins * INCH, unit * 0.045) + size * DESCENT;
  const baseline = bleed + page.height - under;
  return {
    band: { top: baseline - size * CAPITAL - under * 0.8, baseline, size },
    sheet: inset(trim, -bleed),
    trim,
    front,
    back: folded ? back : undefined,
    spine,
    spineText: lettered ? { ...spine, x: spine.x + clear, width: spine.width - 2 * clear } : undefined,
    barcode: bound ? barcode : undefined,
    margin: Math.max(0.5 * INCH, 0.085 * unit),
  };
}

/** Reads a width in inches, or in `mm` or `cm`, as points. */
export function spineTyped(typed: number | string): number {
  const [, figures, unit] = /^(\d*[.,]?\d+)\s*(mm|cm|in|inch|inches|"|)$/i.exec(String(typed).trim()) ?? [];
  const scale = { mm: MILLIMETRE, cm: 10 * MILLIMETRE }[unit?.toLowerCase()] ?? INCH;
  const width = Number(figures?.replace(",", ".")) * scale;
  if (width >= THINNEST_SPINE * INCH && width <= THICKEST_SPINE * INCH) return width;
  throw new InputError(
    `${quoted(typed)} will not do for a spine. Give up to ${THICKEST_SPINE} inches, such as 0.45, or write 11.4mm.`,
    "spine",
  );
}
