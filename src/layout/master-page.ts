import { InputError } from "../core/errors.ts";
import type { Box, Mark, Page } from "../draw/frame.ts";
import { INCH } from "../draw/geometry.ts";
import { fitted, wrapped } from "../draw/paragraph.ts";
import { group, line } from "../draw/shapes.ts";
import type { Alignment, Type } from "../draw/typeface.ts";
import type { Book } from "./book.ts";
import type { PageBody } from "./chapter.ts";
import type { Design } from "./design.ts";
import { besideTitle } from "./kinds.ts";
import type { Size } from "./paper.ts";
import { ASCENT, DESCENT } from "./sheet/caption-lead.ts";

/** Keeps ink off a printer's very limit, in points. */
const SAFETY = 2;
const FOOTNOTE_LEADING = 1.25;

/** The margins, head and foot that surround the body of every page. */
export class MasterPage {
  readonly body: Size;
  /** The margins, in points. `inside` is the same as `outside` unless pages face each other. */
  readonly inside: number;
  readonly outside: number;
  /** How to make it again, if that goes at the foot of the last page. */
  readonly footnote: readonly string[];
  private readonly design: Design;
  private readonly book: Book & { readonly title: string };
  private readonly headType: Type;
  private readonly bodyTop: number;
  /** How far ink may stray to either side of the body before it breaks the printer's margins. */
  private readonly spare: number;

  /** `gutter` is the least inside margin that the printer accepts. */
  constructor(book: Book & { readonly title: string }, design: Design, gutter: number) {
    const { page, style, printer, type, typeface, wording } = design;
    const { parts, remake } = book;
    this.design = design;
    this.book = book;
    const margin = (Math.min(page.width, page.height) * style.margin) / 100;
    this.outside = Math.max(margin, printer.otherMargins * INCH + SAFETY);
    const bound = Math.max(gutter + SAFETY, gutter + printer.writingRoom * INCH);
    this.inside = design.facing ? Math.max(this.outside, bound) : this.outside;
    this.spare = Math.min(
      this.outside - printer.otherMargins * INCH,
      design.facing ? this.inside - gutter : Infinity,
    );
    const width = page.width - this.inside - this.outside;

    const note = remake && !parts.colophon ? wording.say("colophon.remake", { command: remake }) : "";
    const lines = note ? wrapped(note, width - 4 * type.small.size, typeface, type.fine) : [];
    // Further lines hang into the margin, so that a longer command never shrinks the grids.
    const overhang = (lines.length - 1) * type.fine.size * FOOTNOTE_LEADING;
    this.footnote = overhang <= this.outside - printer.otherMargins * INCH - SAFETY ? lines : [];

    this.headType = style.header === "masthead" ? type.masthead : type.small;
    const clearance = Math.min(type.text.size, 12) * 1.2;
    const head = this.headType.size * ASCENT + this.ruleDrop() + clearance * 0.9;
    const foot = parts.pageNumbers || !parts.colophon ? type.small.size : 0;
    this.bodyTop = this.outside + (parts.runningHeads ? head : 0);
    this.body = { width, height: page.height - this.outside - (foot && foot + clearance) - this.bodyTop };
  }

  /** Page 1 is a right-hand page. */
  page(content: PageBody, number: number, isLast: boolean): Page {
    const { page, facing } = this.design;
    const onLeft = facing && number % 2 === 0;
    const body = group({ ...this.body, marks: content.marks }, { x: 0, y: this.bodyTop });
    this.checkFit(body.ink, number);
    const marks = content.bare
      ? [body]
      : [...this.head(content, onLeft), body, ...this.foot(number, onLeft, isLast)];
    const column = { width: this.body.width, height: page.height, marks };
    return { ...page, marks: [group(column, { x: onLeft ? this.outside : this.inside, y: 0 })] };
  }

  /** Text wraps, but a picture among it may be too large for a small page; and no printer may be handed that. */
  private checkFit({ x, y, width, height }: Box, number: number): void {
    const { page, printer, paper } = this.design;
    const least = printer.otherMargins * INCH;
    const over = Math.max(-x, x + width - this.body.width);
    if (width === 0 || (over <= this.spare && y >= least && y + height <= page.height - least)) return;
    throw new InputError(
      `Page ${number} does not fit inside the margins of ${paper.name}. Choose larger paper.`,
      "paper",
    );
  }

  private ruleDrop(): number {
    return this.headType.size * DESCENT + 3.5;
  }

  private head({ head = "" }: PageBody, onLeft: boolean): Mark[] {
    const { style, type, typeface, inking, hairline, wording } = this.design;
    const { parts, volume } = this.book;
    // With no title page, this is all that tells one volume's sheets, or its key, from another's.
    const series = volume && !parts.titlePage ? ` · ${wording.say("volume", { number: volume })}` : "";
    const title = this.book.title + series;
    const { width } = this.body;
    if (!parts.runningHeads || (style.header === "running" && !head)) return [];
    const y = this.outside + this.headType.size * ASCENT;
    const smallest = Math.max(inking.smallestType, type.fine.size);
    const set = (words: string, room: number, wanted: Type, alignment: Alignment): Mark => {
      const [text, fit] = fitted(words, room, typeface, wanted, Math.max(smallest, wanted.size * 0.65));
      return typeface.text(
        text,
        { x: { left: 0, centre: width / 2, right: width }[alignment], y },
        fit,
        alignment,
      );
    };
    const ruleY = y + this.ruleDrop();
    const marks: Mark[] = style.headerRule
      ? [line({ x: 0, y: ruleY }, { x: width, y: ruleY }, hairline)]
      : [];
    if (style.header === "running") {
      const alignment = style.alignment === "centre" ? "centre" : onLeft ? "left" : "right";
      // A pack has no title page, so each of its pages carries both.
      const both = head.startsWith(title) ? head : `${title} · ${head}`;
      return [...marks, set(parts.titlePage ? (onLeft ? title : head) : both, width, type.small, alignment)];
    }
    const titleWidth = typeface.widthOf(title, type.masthead);
    const space = 2 * type.text.size;
    const note = besideTitle(head, title);
    const aside = note
      ? set(note, Math.max(width * 0.4, width - titleWidth - space), type.text, "right")
      : undefined;
    const masthead = set(title, aside ? aside.ink.x - space : width, type.masthead, "left");
    return aside ? [...marks, masthead, aside] : [...marks, masthead];
  }

  private foot(number: number, onLeft: boolean, isLast: boolean): Mark[] {
    const { page, type, typeface } = this.design;
    const y = page.height - this.outside - type.fine.size * DESCENT;
    const edge = (left: boolean): [number, Alignment] => (left ? [0, "left"] : [this.body.width, "right"]);
    const [noteX, noteAlignment] = edge(!onLeft);
    const marks = (isLast ? this.footnote : []).map((text, index) => {
      const drop = index * type.fine.size * FOOTNOTE_LEADING;
      return typeface.text(text, { x: noteX, y: y + drop }, type.fine, noteAlignment);
    });
    if (!this.book.parts.pageNumbers) return marks;
    const [x, alignment] = edge(onLeft);
    return [...marks, typeface.text(String(number), { x, y }, { size: type.small.size }, alignment)];
  }
}
