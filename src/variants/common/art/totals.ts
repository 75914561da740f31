// What killer and calcudoku share: a total in the corner of each cage, and a digit kept clear of it.
import type { Board } from "../../../core/board.ts";
import { type Cell, isConnected, neighbours } from "../../../core/cell.ts";
import type { Point, TextMark, Weight } from "../../../draw/frame.ts";
import { inset, ORIGIN, union } from "../../../draw/geometry.ts";
import type { Sketch } from "../../../draw/sketch.ts";
import type { Art } from "../../variant.ts";
import type { Cage } from "../cages.ts";
import { clearance, EDGE_REACH } from "./measures.ts";

export interface TotalStyle<C extends Cage> {
  /** The type size of a total that has all the room it needs. */
  size(sketch: Sketch): number;
  /** From the left of its square to a total. */
  indent(sketch: Sketch): number;
  /** How much of a square, on each side, the cage's outline keeps for itself. */
  border(sketch: Sketch): number;
  /** What follows the total. */
  sign?(cage: C): string;
}

interface Label {
  readonly cell: Cell;
  /** Set side by side, or one under another if they must be. */
  readonly words: readonly Word[];
}

interface Word {
  readonly text: string;
  /** Of the label's type size. */
  readonly scale: number;
  readonly weight: Weight;
}

const FIGURES = { scale: 1, weight: "bold" } as const;
/** As tall as the figures, and lighter: in small bold type the dots of a ÷ close up and make a +. */
const SIGN = { scale: 1.45, weight: "regular" } as const;
/** Between words, in ems. */
const SPACE = 0.1;
/** From one line to the next, in heights of a figure. */
const LEADING = 1.25;
/** The room that a full-sized digit needs, in ems. */
const DIGIT_ROOM = 0.82;
/** As a share of a square, the largest type that leaves room for a digit below it. */
const LARGEST_IN_KEY = 0.36;

/** The marks of each label, by its square. */
type Totals = ReadonlyMap<Cell, readonly TextMark[]>;

export function totalsArt<C extends Cage>(style: TotalStyle<C>): Pick<Art<readonly C[]>, "draw" | "room"> {
  /** A picture asks once for each square, so the last answer is kept. */
  let last: { cages: readonly C[]; sketch: Sketch; forKey: boolean; totals: Totals } | undefined;
  const totalsOf = (cages: readonly C[], sketch: Sketch, forKey: boolean): Totals => {
    if (last?.cages !== cages || last.sketch !== sketch || last.forKey !== forKey) {
      last = { cages, sketch, forKey, totals: setTotals(cages, style, sketch, forKey) };
    }
    return last.totals;
  };

  return {
    draw: (cages, sketch, answer) => [...totalsOf(cages, sketch, answer !== undefined).values()].flat(),
    room(cages, sketch, cell, forKey) {
      const totals = totalsOf(cages, sketch, forKey);
      const square = sketch.boxOf(cell);
      const inside = inset(square, style.border(sketch));
      if (totals.size === 0) return inside;
      // Every square allows for a total, so that the digits of a row stay in line.
      const usual = square.y + dropOf(sketch) + heightOf(style.size(sketch), sketch);
      const own = union((totals.get(cell) ?? []).map(({ ink }) => ink));
      const top = Math.max(usual, own.y + own.height) + clearance(sketch);
      const centred = square.height - 2 * (top - square.y);
      const height = Math.max(centred, sketch.pens.digitSize * DIGIT_ROOM);
      return { ...inside, y: top, height: Math.min(height, inside.y + inside.height - top) };
    },
  };
}

/** A key does without its totals where a printer's smallest type would crowd out the digits. */
function setTotals<C extends Cage>(
  cages: readonly C[],
  style: TotalStyle<C>,
  sketch: Sketch,
  forKey: boolean,
): Totals {
  const { board, square, pens } = sketch;
  const labels = labelsOf(cages, style, board.side);
  const measure = square - style.indent(sketch) - style.border(sketch);
  const fits = ({ words }: Label): boolean => emsOf(words, sketch) * pens.smallestType <= measure;
  if (forKey && (pens.smallestType > square * LARGEST_IN_KEY || !labels.every(fits))) return new Map();
  return new Map(
    labels.map((label) => {
      const { cell, words } = label;
      // A long total shrinks to fit. If the smallest type is still too wide, its sign goes underneath.
      const lines = fits(label) || words.length === 1 ? [words] : [words.slice(0, 1), words.slice(1)];
      const size = Math.min(style.size(sketch), ...lines.map((line) => measure / emsOf(line, sketch)));
      const { x, y } = sketch.boxOf(cell);
      const height = heightOf(size, sketch);
      const marks = lines.flatMap((line, row) => {
        const indent = row ? Math.max(style.indent(sketch), dropOf(sketch)) : style.indent(sketch);
        return setLine(
          line,
          { x: x + indent, y: y + dropOf(sketch) + height * (0.5 + LEADING * row) },
          size,
          sketch,
        );
      });
      return [cell, marks];
    }),
  );
}

/** The rules must explain the letters, if any cage has them. */
export function cageRuleForm(cages: readonly Cage[], { side }: Board): string | undefined {
  return cages.every(({ cells }) => isConnected(cells, side)) ? undefined : "pieces";
}

/** A cage in separate pieces has a letter after its total, and that letter alone in each other piece. */
function labelsOf<C extends Cage>(cages: readonly C[], style: TotalStyle<C>, side: number): Label[] {
  let scattered = 0;
  return cages.flatMap((cage) => {
    const [first, ...others] = startsOfPieces(cage.cells, side);
    const letter = { text: others.length ? letterFor(scattered++) : "", ...FIGURES };
    const total = { text: String(cage.total), ...FIGURES };
    const sign = { text: style.sign?.(cage) ?? "", ...SIGN };
    return [
      { cell: first, words: [total, sign, letter].filter(({ text }) => text) },
      ...others.map((cell) => ({ cell, words: [letter] })),
    ];
  });
}

/** Capitals that no one will take for a figure or a sign. */
const LETTERS = "ACEFHKLMNPRUVWY";

function letterFor(index: number): string {
  const earlier = Math.floor(index / LETTERS.length);
  return (earlier ? letterFor(earlier - 1) : "") + LETTERS[index % LETTERS.length];
}

function startsOfPieces(cells: readonly Cell[], side: number): Cell[] {
  const left = new Set(cells);
  const clear = (cell: Cell): boolean => {
    if (!left.delete(cell)) return false;
    for (const next of neighbours(cell, side)) clear(next);
    return true;
  };
  return cells.filter(clear);
}

/** From the top of its square to a total, which passes under any mark on that edge. */
function dropOf(sketch: Sketch): number {
  return Math.max(
    sketch.square * EDGE_REACH + clearance(sketch) / 2,
    sketch.pens.heavy / 2 + clearance(sketch),
  );
}

function heightOf(size: number, sketch: Sketch): number {
  return setLine([{ text: "0", ...FIGURES }], ORIGIN, size, sketch)[0].ink.height;
}

function emsOf(line: readonly Word[], sketch: Sketch): number {
  return union(setLine(line, ORIGIN, 1, sketch).map(({ ink }) => ink)).width;
}

/** Words side by side, with the middle of the line's left end at the point. */
function setLine(line: readonly Word[], { x, y }: Point, size: number, sketch: Sketch): TextMark[] {
  return line.map(({ text, scale, weight }) => {
    const mark = sketch.text(text, { x, y }, { size: size * scale, weight, role: "label", anchor: "left" });
    x += mark.ink.width + size * SPACE;
    return mark;
  });
}
