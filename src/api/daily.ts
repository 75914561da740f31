import { InputError } from "../core/errors.ts";
import { type CalendarOptions, datedPuzzles, planCalendar } from "../generate/calendar.ts";
import { CHOOSING, checkOptions, FLAG, NUMBER, OUTPUT, TEXT, TEXT_OR_TEXTS } from "../options/kinds.ts";
import { DATA_FORMATS, formatOf, PICTURE_FORMATS, refuseIdle } from "../print/format.ts";
import { type Delivery, deliver, type OutputOptions } from "../print/output.ts";

export interface DailyOptions extends CalendarOptions, Omit<OutputOptions, "order"> {
  /** Put the day before's solution with each puzzle: beside it in a PDF, and as `NAME.previous.svg` or `.png`. */
  readonly previous?: boolean;
}

/** Makes the puzzles of a range of dates. A date's puzzle depends only on the date, the seed and the kind asked for. */
export async function makeDaily(options: DailyOptions): Promise<Delivery> {
  const { order: _, ...output } = OUTPUT;
  checkOptions(options, {
    ...CHOOSING,
    ...output,
    date: TEXT,
    days: NUMBER,
    week: TEXT_OR_TEXTS,
    previous: FLAG,
  });
  const calendar = planCalendar(options);
  const format = formatOf(options, [...PICTURE_FORMATS, ...DATA_FORMATS]);
  if (!PICTURE_FORMATS.some((each) => each === format)) refuseIdle(options, ["previous"], format);
  if (format === "pdf" && options.previous && options.qr) {
    throw new InputError(
      "A QR code and the day before's solution take the same place. Choose one.",
      "previous",
    );
  }
  // Yesterday's solution should not share a page with yesterday's puzzle.
  const perPage = options.perPage ?? (format === "pdf" && options.previous ? 1 : undefined);
  return deliver(
    { ...options, perPage },
    {
      stream: () => datedPuzzles(calendar, options),
      supply: async (design) => (await import("../print/dailies.ts")).dailySupply(calendar, options, design),
    },
  );
}
