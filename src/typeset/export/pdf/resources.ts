import type { Font } from "fontkit";
import type { Frame, GroupMark, Raster, TextMark, Weight } from "../../../common/draw/frame.ts";
import type { SetGlyph, Typeface } from "../../../common/draw/typeface.ts";
import { type CopiedGlyph, isLetterForLetter, paintedText, unpaintedText } from "./copied-text.ts";
import { embedRaster } from "./image.ts";
import type { Inks } from "./inks.ts";
import type { EmbeddedFont, Kit, Reference } from "./kit.ts";
import { inString } from "./stream.ts";

/** Glyphs of one font on one baseline, ready to show. Its offset from the start of the line is in ems. */
export interface GlyphRun {
  readonly font: EmbeddedFont;
  readonly x: number;
  readonly y: number;
  /** Its strings and kerns, as items of the array that `TJ` shows. */
  readonly items: string;
  /** How far those move the pen, in ems. */
  readonly advance: number;
}

export interface EncodedLine {
  readonly runs: readonly GlyphRun[];
  /** If present, these are drawn as outlines, and the runs are only for copying and searching. */
  readonly outlined?: readonly SetGlyph[];
}

/** A frame or a raster that is stored once and drawn many times. */
export interface Stored {
  readonly name: string;
  readonly reference: Reference;
}

const MOST_KEPT = 1024;

/** What the pages of a document share: embedded fonts, encoded text, forms and images. */
export class Resources {
  readonly kit: Kit;
  /** Present if colours are written as printing inks. */
  readonly inks: Inks | undefined;
  private readonly typefaces: readonly Typeface[];
  private readonly fonts = new Map<Font, EmbeddedFont>();
  private readonly encoded: { family: string; weight: Weight; lines: Map<string, EncodedLine> }[] = [];
  private readonly copies = new Map<string, number>();
  private readonly forms = new WeakMap<Frame, Stored | "seen">();
  private formCount = 0;
  private readonly images = new Map<Raster, Stored>();

  constructor(kit: Kit, typefaces: readonly Typeface[], inks?: Inks) {
    this.kit = kit;
    this.inks = inks;
    this.typefaces = typefaces;
  }

  lineOf({ text, weight, family }: TextMark): EncodedLine {
    const kept = this.encodedIn(family, weight);
    let line = kept.get(text);
    if (!line) {
      const typeface = this.typefaces.find((each) => each.family === family) ?? this.typefaces[0];
      const { glyphs, clusters } = typeface.shape(text, weight);
      if (!clusters) line = { runs: this.runsOf(glyphs) };
      else if (isLetterForLetter(clusters)) line = { runs: this.runsOf(paintedText(clusters)) };
      else line = { runs: this.runsOf(unpaintedText(clusters)), outlined: glyphs };
      if (kept.size >= MOST_KEPT) kept.clear();
      kept.set(text, line);
    }
    return line;
  }

  /** Artwork becomes a form at once, and any other frame the second time that it is met. Until then it is drawn in place. */
  formOf({ frame, role }: GroupMark, store: (frame: Frame) => Reference): Stored | undefined {
    const known = this.forms.get(frame) ?? (role === "artwork" ? "seen" : undefined);
    if (known === undefined) this.forms.set(frame, "seen");
    if (known !== "seen") return known;
    const form = { reference: store(frame), name: `X${++this.formCount}` };
    this.forms.set(frame, form);
    return form;
  }

  imageOf(raster: Raster): Stored {
    let stored = this.images.get(raster);
    if (!stored) {
      stored = {
        reference: embedRaster(this.kit, this.inks?.ofRaster(raster) ?? raster),
        name: `I${this.images.size + 1}`,
      };
      this.images.set(raster, stored);
    }
    return stored;
  }

  private encodedIn(family: string, weight: Weight): Map<string, EncodedLine> {
    for (let i = 0; i < this.encoded.length; i++) {
      const each = this.encoded[i];
      if (each.weight === weight && each.family === family) return each.lines;
    }
    const lines = new Map<string, EncodedLine>();
    this.encoded.push({ family, weight, lines });
    return lines;
  }

  private runsOf(glyphs: readonly CopiedGlyph[]): GlyphRun[] {
    return splitRuns(glyphs).map((run) => this.encode(run));
  }

  private encode(glyphs: readonly CopiedGlyph[]): GlyphRun {
    const [{ font: source, x, y }] = glyphs;
    const font = this.embedded(source);
    let [operand, pen] = ["", x];
    for (const { glyph, x: start, width, character } of glyphs) {
      const id = character
        ? this.copyOf(font, glyph.id, character, width)
        : font.subset.includeGlyph(glyph.id);
      font.widths[id] ??= width * 1000;
      font.unicode[id] ??= character ? [character.codePointAt(0) ?? 0] : glyph.codePoints;
      const kern = Math.round((pen - start) * 1000);
      operand += `${kern ? `)${kern}(` : ""}${inString(String.fromCharCode(id >> 8, id & 0xff))}`;
      pen += width - kern / 1000;
    }
    return { font, x, y, items: `(${operand})`, advance: pen - x };
  }

  /** A glyph of a subset has one meaning and one width, so a glyph that needs others is embedded again. */
  private copyOf(font: EmbeddedFont, glyph: number, character: string, width: number): number {
    const name = `${font.id} ${glyph} ${character} ${width.toFixed(4)}`;
    const id = this.copies.get(name) ?? font.subset.glyphs.push(glyph) - 1;
    this.copies.set(name, id);
    return id;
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

function splitRuns(glyphs: readonly CopiedGlyph[]): CopiedGlyph[][] {
  const runs: CopiedGlyph[][] = [];
  for (const glyph of glyphs) {
    const run = runs.at(-1);
    if (run?.[0].font === glyph.font && run[0].y === glyph.y) run.push(glyph);
    else runs.push([glyph]);
  }
  return runs;
}
