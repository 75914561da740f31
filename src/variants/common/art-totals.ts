// What killer and calcudoku share: a total in the corner of each cage, and a digit kept clear of it.
import { type Cell, neighbours } from "../../core/cell.ts";
import type { Box, Point, TextMark } from "../../draw/frame.ts";
import { inset, ORIGIN, union } from "../../draw/geometry.ts";
import type { Sketch } from "../../draw/sketch.ts";
import type { Art } from "../variant.ts";
import { clearance, EDGE_REACH } from "./art-measures.ts";
import type { Cage } from "./cages.ts";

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
}

/** Signs are small for their type size, and a small ÷ is easily taken for a +. */
const SIGN_SCALE = 1.3;
/** Between words, in ems. */
const SPACE = 0.1;
/** The room that a full-sized digit needs, in ems. */
const DIGIT_ROOM = 0.82;
/** A key leaves its totals out if a printer's smallest type is more than this share of a square. */
const LARGEST_IN_KEY = 0.36;

export function totalsArt<C extends Cage>(style: TotalStyle<C>): Pick<Art<readonly C[]>, "draw" | "room"> {
  /** A picture asks once for each square, so the last answer is kept. */
  let last: { cages: readonly C[]; sketch: Sketch; totals: Map<Cell, TextMark[]> } | undefined;
  const totalsOf = (cages: readonly C[], sketch: Sketch, forKey: boolean): Map<Cell, TextMark[]> => {
    if (forKey && sketch.pens.smallestType > sketch.square * LARGEST_IN_KEY) return new Map();
    if (last?.cages !== cages || last.sketch !== sketch) {
      const labels = labelsOf(cages, style, sketch.board.side);
      last = {
        cages,
        sketch,
        totals: new Map(labels.map((label) => [label.cell, set(label, style, sketch)])),
      };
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

/** A cage in separate pieces has a letter after its total, and that letter alone in each other piece. */
function labelsOf<C extends Cage>(cages: readonly C[], style: TotalStyle<C>, side: number): Label[] {
  let scattered = 0;
  return cages.flatMap((cage) => {
    const [first, ...others] = startsOfPieces(cage.cells, side);
    const letter = { text: others.length ? letterFor(scattered++) : "", scale: 1 };
    const total = { text: String(cage.total), scale: 1 };
    const sign = { text: style.sign?.(cage) ?? "", scale: SIGN_SCALE };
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

function inkOf(text: string, size: number, sketch: Sketch): Box {
  return sketch.text(text, ORIGIN, { size, role: "label", weight: "bold" }).ink;
}

function heightOf(size: number, sketch: Sketch): number {
  return inkOf("0", size, sketch).height;
}

/** A long total shrinks to fit its square. If the printer's smallest type is still too wide, it turns over. */
function set<C extends Cage>({ cell, words }: Label, style: TotalStyle<C>, sketch: Sketch): TextMark[] {
  const { x, y } = sketch.boxOf(cell);
  const measure = sketch.square - style.indent(sketch) - style.border(sketch);
  const emsOf = (line: readonly Word[]): number =>
    line.reduce((ems, { text, scale }) => ems + inkOf(text, scale, sketch).width + SPACE, -SPACE);
  const fits = measure / emsOf(words) >= sketch.pens.smallestType;
  const lines = fits || words.length === 1 ? [words] : [words.slice(0, 1), words.slice(1)];
  const size = Math.min(style.size(sketch), ...lines.map((line) => measure / emsOf(line)));
  const height = heightOf(size, sketch);
  return lines.flatMap((line, row) => {
    let at: Point = { x: x + style.indent(sketch), y: y + dropOf(sketch) + height * (0.5 + 1.25 * row) };
    return line.map(({ text, scale }) => {
      const mark = sketch.text(text, at, {
        size: size * scale,
        role: "label",
        weight: "bold",
        anchor: "left",
      });
      at = { x: at.x + mark.ink.width + size * SPACE, y: at.y };
      return mark;
    });
  });
}
