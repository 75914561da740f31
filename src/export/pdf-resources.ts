import type { Font } from "fontkit";
import type { Frame, TextMark } from "../draw/frame.ts";
import type { SetGlyph, Shaped, Typeface } from "../draw/typeface.ts";
import type { EmbeddedFont, Kit, Reference } from "./pdf-kit.ts";

/** Glyphs of one font on one baseline, ready to show. Its offset from the start of the line is in ems. */
export interface GlyphRun {
  readonly font: EmbeddedFont;
  readonly x: number;
  readonly y: number;
  /** The operand and operator that show it. */
  readonly show: string;
}

/** A frame that is stored once and drawn many times. */
export interface Form {
  readonly name: string;
  readonly reference: Reference;
}

/** What the pages of a document share: embedded fonts, encoded text and forms. */
export class Resources {
  readonly kit: Kit;
  private readonly typeface: Typeface;
  private readonly fonts = new Map<Font, EmbeddedFont>();
  private readonly encoded = new WeakMap<Shaped, GlyphRun[]>();
  private readonly forms = new WeakMap<Frame, Form | "seen">();
  private formCount = 0;

  constructor(kit: Kit, typeface: Typeface) {
    this.kit = kit;
    this.typeface = typeface;
  }

  runsOf({ text, weight }: TextMark): readonly GlyphRun[] {
    const shaped = this.typeface.shape(text, weight);
    let runs = this.encoded.get(shaped);
    if (!runs) {
      runs = splitRuns(shaped.glyphs).map((glyphs) => this.encode(glyphs));
      this.encoded.set(shaped, runs);
    }
    return runs;
  }

  /** A frame becomes a form the second time that it is met. Until then there is none, and it is drawn in place. */
  formOf(frame: Frame, store: (frame: Frame) => Reference): Form | undefined {
    const known = this.forms.get(frame);
    if (known === undefined) this.forms.set(frame, "seen");
    if (known !== "seen") return known;
    const form = { reference: store(frame), name: `X${++this.formCount}` };
    this.forms.set(frame, form);
    return form;
  }

  private encode(glyphs: readonly SetGlyph[]): GlyphRun {
    const [{ font: source, x, y }] = glyphs;
    const font = this.embedded(source);
    let [operand, pen] = ["", x];
    for (const { glyph, x: start, width } of glyphs) {
      const id = font.subset.includeGlyph(glyph.id);
      font.widths[id] ??= width * 1000;
      font.unicode[id] ??= glyph.codePoints;
      const kern = Math.round((pen - start) * 1000);
      operand += `${kern ? `>${kern}<` : ""}${id.toString(16).padStart(4, "0")}`;
      pen += width - kern / 1000;
    }
    return { font, x, y, show: operand.includes("<") ? `[<${operand}>]TJ\n` : `<${operand}>Tj\n` };
  }

  private embedded(source: Font): EmbeddedFont {
    let font = this.fonts.get(source);
    if (!font) {
      this.kit.font(source);
      font = this.kit._font;
      this.fonts.set(source, font);
    }
    return font;
  }
}

function splitRuns(glyphs: readonly SetGlyph[]): SetGlyph[][] {
  const runs: SetGlyph[][] = [];
  for (const glyph of glyphs) {
    const run = runs.at(-1);
    if (run?.[0].font === glyph.font && run[0].y === glyph.y) run.push(glyph);
    else runs.push([glyph]);
  }
  return runs;
}
