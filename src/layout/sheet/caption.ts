import type { Frame, Mark } from "../../draw/frame.ts";
import { fitted } from "../../draw/paragraph.ts";
import { group } from "../../draw/shapes.ts";
import type { Alignment } from "../../draw/typeface.ts";
import type { Design } from "../design.ts";
import { ASCENT, DESCENT, leadOf } from "./caption-lead.ts";
import { type CaptionText, NOTES, type Note } from "./caption-text.ts";

/** What the captions of a run of pages have in common. */
export interface Captioning {
  readonly design: Design;
  readonly forKey: boolean;
  /** Captions as long as any that will be set. */
  readonly longest: readonly CaptionText[];
  /** The side of the frame at the end of the line above the grid, or 0. */
  readonly badgeSide: number;
}

const SEPARATOR = " · ";
const LEADING = 1.3;

/**
 * Sets captions round grids of one width. Notes share the line above with the number if they fit, and
 * otherwise go beneath. That is settled once, from the longest, so that every caption on a page looks alike.
 */
export class Captioner {
  /** The room taken above and below a picture. */
  readonly above: number;
  readonly below: number;
  private readonly captioning: Captioning;
  /** The notes on the line above, then on each line beneath. */
  private readonly lines: Note[][] = [[]];
  /** From the baseline above to the picture. */
  private readonly lift: number;
  private readonly space: number;

  constructor(captioning: Captioning, width: number) {
    const { design, forKey, longest, badgeSide } = captioning;
    const { typeface, type } = design;
    const leads = longest.map((caption) => leadOf(caption, forKey, design));
    const clearance = type.small.size * 0.3;
    this.captioning = captioning;
    this.space = type.small.size;
    this.lift = Math.max(...leads.map(({ below }) => below)) + clearance;
    this.above = Math.max(this.lift + Math.max(...leads.map(({ above }) => above)), badgeSide + clearance);

    let room = width - Math.max(...leads.map((lead) => lead.width)) - badgeSide;
    for (const note of NOTES) {
      const widest = Math.max(...longest.map(({ notes }) => typeface.widthOf(notes[note] ?? "", type.small)));
      if (widest === 0) continue;
      if (widest + this.space > room) {
        // In the key, the number is enough to find the puzzle by.
        if (forKey) continue;
        this.lines.push([]);
        room = width + this.space;
      }
      this.lines[this.lines.length - 1].push(note);
      room -= widest + this.space;
    }
    const beneath = this.lines.length - 1;
    this.below = beneath && this.baselineBeneath(beneath) + type.small.size * DESCENT;
  }

  /** The picture, with its caption round it. */
  captioned(picture: Frame, caption: CaptionText, badge?: Frame): Frame {
    const { design, forKey, badgeSide } = this.captioning;
    const { width } = picture;
    const end = badgeSide ? width - badgeSide - this.space / 2 : width;
    const baseline = this.above - this.lift;
    const lead = leadOf(caption, forKey, design, end);
    const marks: Mark[] = [group({ width: lead.width, height: 0, marks: lead.marks }, { x: 0, y: baseline })];
    if (badge) marks.push(group(badge, { x: width - badge.width, y: badgeSide - badge.height }));

    const set = (notes: readonly Note[], x: number, y: number, room: number, alignment: Alignment): void => {
      const { typeface, type, inking } = design;
      const words = notes.flatMap((note) => caption.notes[note] || []).join(SEPARATOR);
      if (!words || room < 2 * this.space) return;
      const [text, fit] = fitted(
        words,
        room,
        typeface,
        type.small,
        Math.max(inking.smallestType, type.fine.size),
      );
      marks.push(typeface.text(text, { x, y }, fit, alignment));
    };
    const [first, ...beneath] = this.lines;
    set(first, end, baseline, end - lead.width - this.space / 2, "right");
    marks.push(group(picture, { x: 0, y: this.above }));
    beneath.forEach((notes, index) => {
      const y = this.above + picture.height + this.baselineBeneath(index + 1);
      // The way to the answer always stands at the right, where the eye leaves the grid.
      set(
        notes.filter((note) => note !== "reference"),
        0,
        y,
        width,
        "left",
      );
      set(
        notes.filter((note) => note === "reference"),
        width,
        y,
        width,
        "right",
      );
    });
    return { width, height: this.above + picture.height + this.below, marks };
  }

  private baselineBeneath(line: number): number {
    return this.captioning.design.type.small.size * (ASCENT + 0.35 + (line - 1) * LEADING);
  }
}
