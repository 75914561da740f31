import { fitted } from "../draw/paragraph.ts";
import { group } from "../draw/shapes.ts";
import type { Badge } from "../layout/book.ts";
import type { Design } from "../layout/design.ts";
import { pictureMakerFor } from "../layout/design.ts";
import { squareFor } from "../layout/sheet/sheet.ts";
import { extentOf } from "../variants/picture.ts";
import type { ProvedRecord } from "../variants/record.ts";
import { answerOf, puzzleOf } from "../variants/record.ts";

/** The side of a square in the day before's solution, in points, unless the printer needs larger type. */
const SMALL_SQUARE = 11;

/** A small solved grid, under a line that says whose it is. */
export function solutionBadge(
  specimen: ProvedRecord,
  previous: (record: ProvedRecord) => ProvedRecord,
  design: Design,
): Badge {
  const { typeface, type, wording, inking } = design;
  const { size } = type.fine;
  const [above, below] = [size * 1.5, size];
  const { width, height } = extentOf(puzzleOf(specimen), true);
  const room = Math.max(width, height, 7) * Math.max(SMALL_SQUARE, inking.smallestType * 1.5);
  const side = above + room + below;
  return {
    side,
    frameFor(record) {
      const solved = previous(record);
      const puzzle = puzzleOf(solved);
      const square = squareFor(extentOf(puzzle, true), { width: room, height: room }, design);
      const picture = pictureMakerFor(design, square).picture(puzzle, answerOf(solved, puzzle));
      const [label, fit] = fitted(
        wording.say("daily.previous"),
        side,
        typeface,
        type.fine,
        inking.smallestType,
      );
      const marks = [
        typeface.text(label, { x: side, y: size }, fit, "right"),
        group(picture, { x: side - picture.width, y: above }),
      ];
      return { width: side, height: side, marks };
    },
  };
}
