import type { Rgb } from "../../draw/colour.ts";
import type { Frame, Mark, Weight } from "../../draw/frame.ts";
import { wrapped } from "../../draw/paragraph.ts";
import { group } from "../../draw/shapes.ts";
import type { Typeface } from "../../draw/typeface.ts";
import type { Size } from "../paper.ts";

interface Line {
  readonly text: string;
  readonly size: number;
}

const MOST_LINES = 6;
/** A short line grows to fill the measure, but to no more than this many times the size of the longest. */
const MOST_GROWTH = 1.45;
/** An extra line must make the smallest type this much larger to be worth having. */
const WORTH_A_LINE = 1.1;
/** In ems: from a baseline to the tallest ink of the next line, and to its capitals; and between inks. */
const LEAD = 0.2;
const LEAST_GAP = 0.07;

/**
 * A title as a poster sets it: broken into whichever lines make it largest, each sized to the measure.
 * `colourOf` is given each line, and all of them.
 */
export function titleFrame(
  title: string,
  room: Size,
  typeface: Typeface,
  colourOf: (line: string, lines: readonly string[]) => Rgb,
): Frame {
  const widthOf = (text: string): number => typeface.shape(text, "heading").ink.width || 1;
  let best: Line[] = [];
  const smallest = (lines: readonly Line[]): number =>
    lines.length ? Math.min(...lines.map(({ size }) => size)) : 0;
  for (let count = 1; count <= MOST_LINES; count++) {
    const texts = balanced(title, count, typeface, "heading");
    const base = room.width / Math.max(...texts.map(widthOf));
    const grown = texts.map((text) => ({
      text,
      size: Math.min(room.width / widthOf(text), base * MOST_GROWTH),
    }));
    // A title of four lines or more is a sentence, and reads best in one size.
    const natural = texts.length > 3 ? texts.map((text) => ({ text, size: base })) : grown;
    const scale = Math.min(
      1,
      room.height / baselines(natural, typeface).height,
      (room.width * 0.36) / smallest(natural),
    );
    const lines = natural.map(({ text, size }) => ({ text, size: size * scale }));
    if (smallest(lines) > smallest(best) * WORTH_A_LINE) best = lines;
  }
  const { ys, height } = baselines(best, typeface);
  const texts = best.map(({ text }) => text);
  const marks = best.map(({ text, size }, index) => {
    const { ink } = typeface.shape(text, "heading");
    const x = room.width / 2 - (ink.x + ink.width / 2) * size;
    return typeface.text(
      text,
      { x, y: ys[index] },
      { size, weight: "heading", colour: { rgb: colourOf(text, texts) } },
    );
  });
  return { width: room.width, height, marks };
}

/** Lines are set as close as their ink allows. */
function baselines(lines: readonly Line[], typeface: Typeface): { ys: number[]; height: number } {
  const ys: number[] = [];
  let foot = 0;
  for (const { text, size } of lines) {
    const { ink } = typeface.shape(text, "heading");
    const last = ys.at(-1);
    const top = last === undefined ? 0 : Math.max(last + LEAD * size, foot + LEAST_GAP * size);
    const y = top + Math.max(-ink.y, typeface.figureHeight({ size: 1, weight: "heading" })) * size;
    ys.push(y);
    foot = y + Math.max(0, ink.y + ink.height) * size;
  }
  return { ys, height: foot };
}

/** Text in at most this many lines, as even as they can be. Only a word too long for any title is broken. */
function balanced(text: string, count: number, typeface: Typeface, weight: Weight): string[] {
  const type = { size: 1, weight };
  const longestWord = Math.max(...text.split(" ").map((word) => typeface.widthOf(word, type)));
  let [narrow, wide] = [Math.min(longestWord, LONGEST_WORD) + SLACK, typeface.widthOf(text, type) + 1];
  while (wide - narrow > SLACK) {
    const middle = (narrow + wide) / 2;
    if (wrapped(text, middle, typeface, type).length <= count) wide = middle;
    else narrow = middle;
  }
  return wrapped(text, wide, typeface, type);
}

/** In ems. */
const LONGEST_WORD = 16;
const SLACK = 0.05;

/** Centred text in the fewest even lines, up to a limit, and in smaller type if those will not hold it. */
export function centred(
  text: string,
  width: number,
  typeface: Typeface,
  { size: wanted, weight, rgb, mostLines }: { size: number; weight: Weight; rgb: Rgb; mostLines: number },
): Frame {
  const unit = { size: 1, weight };
  const count = Math.min(mostLines, Math.ceil((typeface.widthOf(text, unit) * wanted * 0.85) / width));
  const lines = balanced(text, count, typeface, weight);
  const size = Math.min(wanted, ...lines.map((line) => width / typeface.widthOf(line, unit)));
  const type = { size, weight, colour: { rgb } };
  const baseline = (index: number): number => typeface.figureHeight(type) + index * size * 1.25;
  const marks = lines.map((line, index) =>
    typeface.text(line, { x: width / 2, y: baseline(index) }, type, "centre"),
  );
  return { width, height: baseline(lines.length - 1), marks };
}

/** Frames one under another, each with the gap above it. The first has none. */
export function column(
  items: readonly (readonly [frame: Frame | undefined, gap: number])[],
  width: number,
): Frame {
  const marks: Mark[] = [];
  let height = 0;
  for (const [frame, gap] of items) {
    if (!frame) continue;
    const y = marks.length ? height + gap : 0;
    marks.push(group(frame, { x: (width - frame.width) / 2, y }));
    height = y + frame.height;
  }
  return { width, height, marks };
}
