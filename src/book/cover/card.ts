import { type Cell, columnOf, rowOf } from "../../core/cell.ts";
import { mixed } from "../../draw/colour.ts";
import { flattened } from "../../draw/flatten.ts";
import type { Colour, Frame, Mark, Role } from "../../draw/frame.ts";
import { group, rectangle, roundedRectangle } from "../../draw/shapes.ts";
import type { Sketch } from "../../draw/sketch.ts";
import { extentOf } from "../../variants/picture.ts";
import type { Puzzle } from "../../variants/puzzle.ts";
import { type ProvedRecord, puzzleOf } from "../../variants/record.ts";
import { type Design, designFor, easelFor } from "../design.ts";
import type { Size } from "../paper.ts";
import { legibilityOf } from "../sheet/legibility.ts";
import { squareFor } from "../sheet/sheet.ts";
import { type Canvas, filled } from "./canvas.ts";
import { type Palette, WHITE } from "./palette.ts";

/** Shares of a card's width. */
const BORDER = 0.04;
export const CORNER = 0.025;
/** In points, for a printer that names none. */
const SMALLEST_TYPE = 5;
/** Greys, as the interior would draw them; and the grey that takes the palette's deepest tint. */
const [PALE, DEEP] = [0.1, 0.3];

/** A puzzle on a white card, in the cover's colours, as large as fits the room. */
export function cardOf(record: ProvedRecord, room: Size, { design, palette, puzzles }: Canvas): Frame {
  const puzzle = puzzleOf(record);
  const border = room.width * BORDER;
  const easel = easelFor(designFor({ symbols: puzzles.get(record) }, design), squareIn(room, puzzle, design));
  const plain = easel.picture(puzzle);
  // Where a variant shades squares itself, more colour would read as a rule.
  const shaded = [...flattened(plain)].some(([{ role }]) => role === "backdrop");
  const picture = shaded ? plain : easel.picture(puzzle, undefined, (sketch) => confetti(puzzle, sketch));
  const size = { width: picture.width + 2 * border, height: picture.height + 2 * border };
  const card = roundedRectangle({ x: 0, y: 0, ...size }, size.width * CORNER, filled(WHITE));
  return { ...size, marks: [card, group(recoloured(picture, palette), { x: border, y: border })] };
}

export function isLegible(record: ProvedRecord, room: Size, design: Design): boolean {
  const puzzle = puzzleOf(record);
  const square = squareIn(room, puzzle, design);
  const inking = { ...design.inking, smallestType: Math.max(design.inking.smallestType, SMALLEST_TYPE) };
  return !legibilityOf(() => easelFor(design, square).picture(puzzle), square, inking).fault;
}

function squareIn({ width, height }: Size, puzzle: Puzzle, design: Design): number {
  const borders = 2 * width * BORDER;
  return squareFor(extentOf(puzzle, false), { width: width - borders, height: height - borders }, design);
}

/** Colours the given squares or, in a puzzle with few, a scattering. It gives nothing of the answer away. */
function confetti({ board, givens }: Puzzle, sketch: Sketch): Mark[] {
  const given = board.cells.filter((cell) => givens[cell]);
  const beat = (cell: Cell): number => (rowOf(cell, board.side) * 3 + columnOf(cell, board.side)) % 7;
  const chosen =
    given.length > board.cells.length / 5 ? given : board.cells.filter((cell) => beat(cell) % 4 === 0);
  return chosen.map((cell) =>
    rectangle(sketch.boxOf(cell), { layer: "tint", role: "backdrop", fill: beat(cell) < 3 ? DEEP : PALE }),
  );
}

function recoloured(frame: Frame, palette: Palette): Frame {
  const colourOf = (grey: Colour, role: Role): Colour => {
    if (typeof grey !== "number") return grey;
    const tinted = role === "backdrop";
    return {
      rgb: mixed(
        WHITE,
        tinted ? palette.gridTint : palette.gridInk,
        Math.min(1, tinted ? grey / DEEP : grey),
      ),
    };
  };
  const marks = frame.marks.map((mark): Mark => {
    if (mark.kind === "group") return { ...mark, frame: recoloured(mark.frame, palette) };
    if (mark.kind === "text") return { ...mark, colour: colourOf(mark.colour, mark.role) };
    const { fill, stroke, role } = mark;
    return {
      ...mark,
      fill: fill === undefined ? undefined : colourOf(fill, role),
      stroke: stroke && { ...stroke, colour: colourOf(stroke.colour, role) },
    };
  });
  return { ...frame, marks };
}
