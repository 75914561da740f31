// A small puzzle beside its solution, to go with its rules.

import type { Frame } from "../../draw/frame.ts";
import { group } from "../../draw/shapes.ts";
import type { Extent } from "../../variants/picture.ts";
import { extentOf } from "../../variants/picture.ts";
import { answerOf, puzzleOf } from "../../variants/record.ts";
import type { Layout } from "../chapter.ts";
import { pictureMakerFor } from "../design.ts";
import { type Block, heightOf, prose } from "../flow.ts";
import { type Kind, ruleValues } from "../kinds.ts";
import { legibilityOf } from "../sheet/legibility.ts";
import { squareFor } from "../sheet/sheet.ts";
import { aligned, measureOf } from "./text.ts";

/** In ems of the text: the largest side of a square, the least that is worth shrinking to, and the gap between the grids. */
const LARGEST_SQUARE = 3.4;
const SMALL_SQUARE = 1.25;
const GAP = 1.6;
/** The room for the word above each grid. */
const LABEL_HEIGHT = 1.7;

/**
 * Side by side, and within `height` if that leaves them legible; failing that, one above the other. There is
 * none for a kind that cannot be generated.
 */
export function exampleBlocks(kind: Kind, layout: Layout, height: number): Block[] {
  const { design, body, book } = layout;
  const record = book.exampleOf?.(kind.specimen);
  if (!record) return [];
  const { typeface, type, wording, inking } = design;
  const { size } = type.text;
  const width = measureOf(layout);
  const puzzle = puzzleOf(record);
  const answers = [undefined, answerOf(record, puzzle)];
  const extents = answers.map((answer) => extentOf(puzzle, answer !== undefined));
  const values = ruleValues(record.size, kind.symbols, wording);
  const note =
    record.size === kind.specimen.board.size
      ? []
      : prose(
          wording.say("example.smaller", values),
          width,
          typeface,
          { ...type.small, alignment: design.style.alignment },
          size * 0.7,
        );

  const label = type.small.size * LABEL_HEIGHT;
  const isLegible = (square: number): boolean =>
    answers.every(
      (answer) =>
        !legibilityOf(() => pictureMakerFor(design, square).picture(puzzle, answer), square, inking).fault,
    );
  const within = (extent: Extent, across: number, down: number): number =>
    Math.min(
      size * LARGEST_SQUARE,
      squareFor(extent, { width: across, height: down - label - size * 1.4 - heightOf(note) }, design),
    );
  const labelled = (square: number): Frame[] =>
    answers.map((answer) => {
      const picture = pictureMakerFor(design, square).picture(puzzle, answer);
      const word = wording.say(answer ? "example.solution" : "example.puzzle");
      const marks = [
        typeface.text(word, { x: 0, y: type.small.size }, { size: type.small.size, weight: "heading" }),
        group(picture, { x: 0, y: label }),
      ];
      return { width: picture.width, height: label + picture.height, marks };
    });

  const both = {
    width: extents[0].width + extents[1].width,
    height: Math.max(extents[0].height, extents[1].height),
  };
  const [snug, widest] = [height, body.height].map((down) => within(both, width - size * GAP - 4, down));
  const square = [snug, widest].find(
    (each) => each >= Math.min(widest, size * SMALL_SQUARE) && isLegible(each),
  );
  if (square) {
    const [left, right] = labelled(square);
    const x = left.width + Math.min(size * GAP * 2, width - left.width - right.width);
    const marks = [group(left, { x: 0, y: 0 }), group(right, { x, y: 0 })];
    const frame = { width: x + right.width, height: Math.max(left.height, right.height), marks };
    return [{ ...aligned({ frame, before: size * 1.4 }, layout), clings: note.length > 0 }, ...note];
  }
  const alone = [body.height / 2, body.height].map((down) => within(extents[0], width, down)).find(isLegible);
  if (!alone) return [];
  const [above, below] = labelled(alone).map((frame) => aligned({ frame, before: size * 1.4 }, layout));
  return [
    { ...above, clings: above.frame.height * 2 < body.height },
    { ...below, clings: note.length > 0 },
    ...note,
  ];
}
