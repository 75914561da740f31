import { InputError } from "../../core/errors.ts";
import type { Fitted } from "../../draw/fit.ts";
import { fitted, linesFrom } from "../../draw/fit.ts";
import type { Frame, Mark, Point } from "../../draw/frame.ts";
import { group } from "../../draw/shapes.ts";
import type { Alignment } from "../../draw/typeface.ts";
import type { Design } from "../design.ts";
import type { Lead } from "./caption-lead.ts";
import { ASCENT, DESCENT, leadOf, stackedLeadOf } from "./caption-lead.ts";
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

/** Ways to set the number and level, best first. */
const LEAD_FORMS = [
  { setLead: leadOf, underBadge: false },
  { setLead: stackedLeadOf, underBadge: false },
  { setLead: leadOf, underBadge: true },
  { setLead: stackedLeadOf, underBadge: true },
];

type LeadForm = (typeof LEAD_FORMS)[number];

/** Notes that go together beneath a picture. One that is too long for a line has several to itself. */
interface Row {
  readonly notes: Note[];
  readonly lineCount: number;
}

/**
 * Sets captions round grids of one width. Notes share the line above with the number if they fit, and
 * otherwise go beneath. That is settled once, from the longest, so that every caption on a page looks alike.
 */
export class Captioner {
  /** The room taken above and below a picture. */
  readonly above: number;
  readonly below: number;
  /** Why captions cannot be set at this width, as the end of a sentence. */
  readonly fault: string | undefined;
  private readonly captioning: Captioning;
  private readonly leadForm: LeadForm;
  private readonly notesAbove: Note[] = [];
  private readonly rowsBeneath: Row[] = [];
  /** From the baseline above to the picture. */
  private readonly lift: number;
  private readonly space: number;

  constructor(captioning: Captioning, width: number) {
    const { design, forKey, longest, badgeSide } = captioning;
    const { type } = design;
    this.captioning = captioning;
    this.space = type.small.size;
    const leadsIn = ({ setLead }: LeadForm, room: number): Lead[] =>
      longest.flatMap((caption) => setLead(caption, forKey, design, room) ?? []);
    const fits = (form: LeadForm): boolean =>
      leadsIn(form, this.endOf(form, width)).length === longest.length;
    const form = badgeSide <= width ? LEAD_FORMS.find(fits) : undefined;
    this.fault = form ? undefined : "the grids are too narrow for their captions";
    this.leadForm = form ?? LEAD_FORMS[0];

    const stacked = this.leadForm.setLead === stackedLeadOf;
    const { underBadge } = this.leadForm;
    const leads = leadsIn(this.leadForm, stacked ? this.endOf(this.leadForm, width) : Infinity);
    const clearance = type.small.size * 0.3;
    this.lift = Math.max(...leads.map(({ below }) => below)) + clearance;
    const leadHeight = this.lift + Math.max(...leads.map(({ above }) => above));
    this.above = underBadge ? leadHeight + badgeSide : Math.max(leadHeight, badgeSide + clearance);

    const beside = width - Math.max(...leads.map((lead) => lead.width)) - (underBadge ? 0 : badgeSide);
    this.placeNotes(beside, width);
    const beneath = this.rowsBeneath.reduce((sum, { lineCount }) => sum + lineCount, 0);
    this.below = beneath && this.baselineBeneath(beneath) + type.small.size * DESCENT;
  }

  /** The picture, with its caption round it. */
  captioned(picture: Frame, caption: CaptionText, badge?: Frame): Frame {
    const { design, forKey, badgeSide } = this.captioning;
    const { width } = picture;
    const end = this.endOf(this.leadForm, width);
    const baseline = this.above - this.lift;
    const lead = this.leadForm.setLead(caption, forKey, design, end) ?? this.refuse(caption);
    const marks: Mark[] = [group({ width: lead.width, height: 0, marks: lead.marks }, { x: 0, y: baseline })];
    if (badge) marks.push(group(badge, { x: width - badge.width, y: badgeSide - badge.height }));

    const set = ({ notes, lineCount }: Row, at: Point, room: number, alignment: Alignment): void => {
      const words = notes.flatMap((note) => caption.notes[note] || []).join(SEPARATOR);
      if (!words) return;
      const text = this.fittedNote(words, room);
      if (text.lines.length > lineCount) this.refuse(caption);
      marks.push(...linesFrom(at, text, design.typeface, alignment));
    };
    set(
      { notes: this.notesAbove, lineCount: 1 },
      { x: end, y: baseline },
      end - lead.width - this.space / 2,
      "right",
    );
    marks.push(group(picture, { x: 0, y: this.above }));
    let line = 1;
    for (const { notes, lineCount } of this.rowsBeneath) {
      const y = this.above + picture.height + this.baselineBeneath(line);
      // The way to the answer always stands at the right, where the eye leaves the grid.
      set({ notes: notes.filter((note) => note !== "reference"), lineCount }, { x: 0, y }, width, "left");
      set(
        { notes: notes.filter((note) => note === "reference"), lineCount },
        { x: width, y },
        width,
        "right",
      );
      line += lineCount;
    }
    return { width, height: this.above + picture.height + this.below, marks };
  }

  /** `beside` is what the lead leaves of the line above. */
  private placeNotes(beside: number, width: number): void {
    const { design, longest } = this.captioning;
    let room = beside;
    for (const note of NOTES) {
      const texts = [...new Set(longest.map(({ notes }) => notes[note] ?? ""))];
      const widest = Math.max(...texts.map((text) => design.typeface.widthOf(text, design.type.small)));
      if (widest === 0) continue;
      if (widest + this.space > room) {
        const lineCount = Math.max(...texts.map((text) => this.fittedNote(text, width).lines.length));
        this.rowsBeneath.push({ notes: [], lineCount });
        room = width + this.space;
      }
      (this.rowsBeneath.at(-1)?.notes ?? this.notesAbove).push(note);
      room -= widest + this.space;
    }
  }

  private fittedNote(words: string, room: number): Fitted {
    const { typeface, type, inking } = this.captioning.design;
    return fitted(words, room, typeface, type.small, Math.max(inking.smallestType, type.fine.size));
  }

  /** Where the line above ends. */
  private endOf({ underBadge }: LeadForm, width: number): number {
    const { badgeSide } = this.captioning;
    return badgeSide && !underBadge ? width - badgeSide - this.space / 2 : width;
  }

  private baselineBeneath(line: number): number {
    return this.captioning.design.type.small.size * (ASCENT + 0.35 + (line - 1) * LEADING);
  }

  /** For a caption that is longer, or a picture narrower, than any that was planned for. */
  private refuse({ label }: CaptionText): never {
    throw new InputError(
      `The caption of puzzle ${label} does not fit its grid. Put fewer on a page, or choose larger paper.`,
      this.captioning.forKey ? "keyPerPage" : "perPage",
    );
  }
}
