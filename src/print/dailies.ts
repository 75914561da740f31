import type { Control } from "../api/generate.ts";
import { LEVELS } from "../core/level.ts";
import { DEFAULT_SYMMETRY } from "../core/symmetry.ts";
import { fitted } from "../draw/paragraph.ts";
import { group } from "../draw/shapes.ts";
import { type Calendar, datedPuzzles, dateOf, menuOn } from "../generate/calendar.ts";
import { makePuzzles } from "../generate/make-puzzle.ts";
import type { Badge } from "../layout/book.ts";
import { type Design, pictureMakerFor } from "../layout/design.ts";
import { squareFor } from "../layout/sheet/sheet.ts";
import { extentOf } from "../variants/picture.ts";
import { answerOf, type ProvedRecord, puzzleOf } from "../variants/record.ts";
import type { ImageSupply } from "./images.ts";

/** A Wednesday in September: room is planned for as long a date as any. */
const LONG_DATE = "2027-09-22";
/** The side of a square in the day before's solution, in points, unless the printer needs larger type. */
const SMALL_SQUARE = 11;

export function dailySupply(
  calendar: Calendar,
  options: Control & { readonly previous?: boolean },
  design: Design,
): ImageSupply {
  const { first, days, menus } = calendar;
  const perDay = menus[0].length;
  const [[order]] = menus;
  const { variant, size, symmetry, clues, seed, edition } = order;
  const asked = menus.flat().map(({ level }) => level);
  const specimen = { ...makePuzzles(order, 1, 1)[0].record, date: LONG_DATE };
  const settings = {
    date: dateOf(first),
    days,
    variant,
    size,
    [menus.length > 1 ? "week" : "level"]: asked.join(","),
    symmetry: symmetry === DEFAULT_SYMMETRY ? undefined : symmetry,
    clues,
    seed,
    edition,
    previous: options.previous,
  };
  const before = new Map<ProvedRecord, ProvedRecord>();
  const previous = (record: ProvedRecord): ProvedRecord => before.get(record) ?? specimen;
  return {
    sample: {
      count: days * perDay,
      specimens: [specimen],
      levels: LEVELS.filter((level) => asked.includes(level) || asked.includes("any")),
    },
    remake: { words: ["daily"], settings },
    stems: Array.from({ length: days }, (_, offset) => first + offset).flatMap((day) =>
      menuOn(day, calendar).map(({ level }) => (perDay > 1 ? `${dateOf(day)}-${level}` : dateOf(day))),
    ),
    ...(options.previous && { previous, badge: solutionBadge(specimen, previous, design) }),
    async records() {
      const earlier = options.previous ? 1 : 0;
      const records: ProvedRecord[] = [];
      for await (const record of datedPuzzles(
        { ...calendar, first: first - earlier, days: days + earlier },
        options,
      )) {
        before.set(record, records[records.length - perDay]);
        records.push(record);
      }
      return records.slice(earlier * perDay);
    },
  };
}

/** A small solved grid, under a line that says whose it is. */
function solutionBadge(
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
