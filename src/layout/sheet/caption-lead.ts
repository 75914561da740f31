import { isLevel, LEVELS, rankOf } from "../../core/level.ts";
import type { Frame, Mark } from "../../draw/frame.ts";
import { inset } from "../../draw/geometry.ts";
import { fitted } from "../../draw/paragraph.ts";
import { circle, type Paint, rectangle, roundedRectangle } from "../../draw/shapes.ts";
import type { Type } from "../../draw/typeface.ts";
import type { Design } from "../design.ts";
import type { CaptionText } from "./caption-text.ts";

/** The start of a caption. Its text stands on y = 0. */
export interface Lead extends Pick<Frame, "width" | "marks"> {
  /** How far it may reach above and below that line. */
  readonly above: number;
  readonly below: number;
}

/** Lines of type are allowed this much room above and below the baseline, in ems. */
export const ASCENT = 0.95;
export const DESCENT = 0.25;

/** The number, in the style's border, then the level. It is cut short if it would be wider than `room`. */
export function leadOf(caption: CaptionText, forKey: boolean, design: Design, room = Infinity): Lead {
  const { typeface, type, style, wording, inking } = design;
  const labelType: Type = forKey ? { size: type.small.size, weight: "heading" } : type.strong;
  const border = forKey || caption.dated ? "plain" : style.number;
  const level = caption.level && wording.say(`level.${caption.level}`);
  const levelType = forKey ? type.small : type.text;
  const space = labelType.size * 0.6;
  const smallest = Math.max(inking.smallestType, labelType.size * 0.6);

  const levelWidth = level ? space + typeface.widthOf(level, levelType) : 0;
  // Where room is short, the label and the level give it up in proportion.
  const share = Math.min(1, room / (typeface.widthOf(caption.label, labelType) + levelWidth));
  const lead =
    border === "plain"
      ? plainLabel(...fitted(caption.label, room - levelWidth * share, typeface, labelType, smallest), design)
      : framedLabel(caption.label, border, labelType, design);
  const marks = [...lead.marks];
  let { width } = lead;
  if (level && room > width + 2 * space) {
    const [text, fit] = fitted(level, room - width - space, typeface, levelType, smallest);
    marks.push(typeface.text(text, { x: width + space, y: 0 }, fit));
    width += space + typeface.widthOf(text, fit);
  }
  const pitch = levelType.size * 0.62;
  const pipsEnd = width + space + LEVELS.length * pitch;
  if (style.levelPips && !forKey && caption.level && pipsEnd <= room) {
    const rank = isLevel(caption.level) ? rankOf(caption.level) : LEVELS.length;
    marks.push(...pips(rank, width + space, pitch, design));
    width = pipsEnd;
  }
  return { marks, width, above: lead.above, below: lead.below };
}

function plainLabel(label: string, type: Type, { typeface }: Design): Lead {
  const mark = typeface.text(label, { x: 0, y: 0 }, type);
  return {
    marks: [mark],
    width: typeface.widthOf(label, type),
    above: type.size * ASCENT,
    below: type.size * DESCENT,
  };
}

function framedLabel(label: string, border: "tab" | "disc" | "ring", type: Type, design: Design): Lead {
  const { typeface, hairline } = design;
  const height = type.size * (border === "tab" ? 1.35 : 1.65);
  const width = Math.max(height, typeface.widthOf(label, type) + type.size * 0.75);
  const above = (height + typeface.figureHeight(type)) / 2;
  const box = { x: 0, y: -above, width, height };
  const solid: Paint = { layer: "tint", role: "backdrop", fill: 1 };
  const ground = {
    tab: () => rectangle(box, solid),
    disc: () => roundedRectangle(box, height, solid),
    ring: () => roundedRectangle(inset(box, hairline.stroke.width / 2), height, hairline),
  }[border]();
  const number = typeface.text(
    label,
    { x: width / 2, y: 0 },
    { ...type, colour: border === "ring" ? 1 : 0 },
    "centre",
  );
  return { marks: [ground, number], width, above, below: height - above };
}

/** A dot for each level: black up to this one, and grey beyond. */
function pips(rank: number, left: number, pitch: number, { inking }: Design): Mark[] {
  const radius = pitch * 0.34;
  return LEVELS.map((_, index) =>
    circle({ x: left + radius + index * pitch, y: -pitch * 0.5 }, radius, {
      layer: "text",
      role: "text",
      fill: index <= rank ? 1 : Math.max(inking.lightestGrey, 0.22),
    }),
  );
}
