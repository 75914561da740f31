import { InputError } from "../core/errors.ts";
import { LEVELS, levelsBetween } from "../core/level.ts";
import { choiceOf } from "../core/options.ts";
import { quoted } from "../core/prose.ts";
import { editionNumbered } from "../editions/editions.ts";
import type { PuzzleSpec } from "../editions/spec.ts";
import type { Options } from "../options/options.ts";
import { withDefaults } from "../options/options.ts";
import type { ProvedRecord } from "../variants/record.ts";
import { BatchRunner } from "./batch-runner.ts";
import { type PuzzleOptions, planRun } from "./plan.ts";

/** Which dates, and what kind of puzzles for each. */
export type CalendarOptions = Omit<PuzzleOptions, "count" | "start"> &
  Pick<Options, "date" | "days" | "week">;

/** A checked request. Days are counted from 1 January 1970, which was a Thursday. */
export interface Calendar {
  readonly first: number;
  readonly days: number;
  readonly jobs: number;
  /** What is made each day: one list for every day, or seven from Monday. */
  readonly menus: readonly (readonly PuzzleSpec[])[];
}

const DEFAULT_SEED = "daily";
const DAY_MS = 86_400_000;
const THURSDAY = 3;

export function planCalendar(asked: CalendarOptions): Calendar {
  const { date, level, week, ...options } = asked;
  const first = dayOf(date);
  const runAt = (levels: CalendarOptions["level"]): ReturnType<typeof planRun> =>
    planRun({ ...options, seed: options.seed ?? DEFAULT_SEED, level: levels, count: LEVELS.length });
  const { jobs, shares } = runAt(undefined);
  const { edition, variant, size } = shares[0].spec;
  const offered = editionNumbered(edition).offers[variant][size];
  if (week !== undefined && level !== undefined)
    throw new InputError("The week already names the levels. Give one or the other.", "level");
  const usual = levelsBetween("easy", "hard").filter((each) => offered.includes(each));
  const menus =
    week === undefined ? [level ?? usual] : weekOf(week).map((name) => choiceOf(name, "week", offered));
  return {
    first,
    days: withDefaults(asked).days,
    jobs,
    menus: menus.map((levels) => runAt(levels).shares.map(({ spec }) => spec)),
  };
}

export function dateOf(day: number): string {
  return new Date(day * DAY_MS).toISOString().slice(0, 10);
}

export function menuOn(day: number, { menus }: Calendar): readonly PuzzleSpec[] {
  return menus[(((day + THURSDAY) % menus.length) + menus.length) % menus.length];
}

/** Each day's puzzles in turn. A puzzle's index is its date, 20270301, so nothing else in the range affects it. */
export async function* datedPuzzles(
  calendar: Calendar,
  onMade: (count: number) => void,
  signal: AbortSignal | undefined,
): AsyncGenerator<ProvedRecord> {
  const { first, days, menus } = calendar;
  const total = days * menus[0].length;
  const runner = new BatchRunner(calendar.jobs);
  let done = 0;
  try {
    for (let day = first, span = 1; day < first + days; day += span) {
      // Within a month indexes run on, so days that are alike can be made as one batch.
      const month = dateOf(day).slice(0, 7);
      for (
        span = 1;
        menus.length === 1 && day + span < first + days && dateOf(day + span).startsWith(month);
      )
        span++;
      const index = Number(dateOf(day).replaceAll("-", ""));
      const byDay = Array.from({ length: span }, (): ProvedRecord[] => []);
      for (const spec of menuOn(day, calendar)) {
        let offset = 0;
        for await (const batch of runner.make(spec, index, span, total - done - span)) {
          signal?.throwIfAborted();
          for (const { record } of batch) byDay[offset].push({ ...record, date: dateOf(day + offset++) });
          done += batch.length;
          onMade(batch.length);
        }
      }
      yield* byDay.flat();
    }
  } finally {
    await runner.close();
  }
}

function dayOf(typed: unknown): number {
  const date = typeof typed === "string" ? typed.trim() : "";
  const day = Date.parse(`${date}T00:00:00Z`) / DAY_MS;
  if (/^[12]\d{3}-\d\d-\d\d$/.test(date) && !Number.isNaN(day) && dateOf(day) === date) return day;
  const complaint = typed === undefined ? "A date is needed" : `${quoted(typed)} is not a date`;
  throw new InputError(`${complaint}: write year, month and day, as in 2027-03-01.`, "date");
}

function weekOf(week: string | readonly string[]): string[] {
  const names = String(week)
    .split(/[\s,]+/)
    .filter(Boolean);
  if (names.length === 7) return names;
  throw new InputError(
    `A week needs seven levels, not ${names.length}. Start with Monday's, as in easy,easy,medium,medium,hard,hard,expert.`,
    "week",
  );
}
