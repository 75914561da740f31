// Every PDF of puzzles is made here. A pack, a run of dailies and a file to render are books of one section.

import { setImmediate } from "node:timers/promises";
import { leftOverWarnings } from "../files/left-over.ts";
import { checkWritable, type Files, STANDARD_STREAM, writingFiles } from "../files/output-files.ts";
import type { PuzzlesBySection } from "../layout/book.ts";
import type { ProvedRecord } from "../variants/record.ts";
import type { BookFigures } from "./figures.ts";
import type { PuzzleSupply } from "./supply.ts";
import type { BookRequest, Pages, TypesetBook } from "./typeset.ts";
import { forecast, typeset } from "./typeset.ts";
import { recordLines, writeAll, writePdf } from "./write-pdf.ts";

/** Books whose files land together, or not at all. */
export interface Job {
  readonly volumes: readonly Volume[];
  /** Files that must not be overwritten. */
  readonly inputs: readonly string[];
  /** Made, if it is not there. */
  readonly folder?: string;
  /** The interiors of other volumes that an earlier run of the same name may have left. */
  readonly otherVolumes?: readonly string[];
}

export interface Volume {
  readonly request: BookRequest;
  /** For each section. */
  readonly supplies: readonly PuzzleSupply[];
  /** The interior. A key and a cover are named after it. */
  readonly path: string;
  /** Where to save the puzzles' records, if anywhere. */
  readonly recordsPath: string | undefined;
}

export interface BookResult extends BookFigures {
  /** The paths written, the interior first; or on a dry run, those that would be. */
  readonly files: readonly string[];
}

export interface JobControl {
  readonly dryRun?: boolean;
  readonly signal?: AbortSignal;
  readonly onMade: (count: number) => void;
  /** Hears of each volume before any of it is written. It may refuse the job, or add files to it. */
  readonly beforeWriting?: (set: SetVolume, files: Files) => Promise<void>;
}

/** A volume with its puzzles made and its pages planned. */
export interface SetVolume extends TypesetBook {
  readonly volume: Volume;
  readonly puzzles: PuzzlesBySection;
}

export async function setVolume(volume: Volume, onMade: JobControl["onMade"]): Promise<SetVolume> {
  const puzzles: (readonly ProvedRecord[])[] = [];
  for (const supply of volume.supplies) puzzles.push(await supply.records(onMade));
  return { ...typeset(volume.request, puzzles), volume, puzzles };
}

export function forecastOf({ request, supplies }: Volume): BookFigures {
  return forecast(
    request,
    supplies.map(({ sample }) => sample),
  );
}

/** Finds most faults in a job, and says what its books should come to, before any puzzle is made. */
export function checkJob(job: Job): BookResult[] {
  const books = job.volumes.map((volume) => resultOf(volume, forecastOf(volume)));
  checkWritable(job.inputs, (files) => {
    if (job.folder !== undefined) files.folder(job.folder, "out");
    for (const path of books.flatMap((book) => book.files)) files.claim(path, "out");
  });
  return books;
}

export function puzzlesToMake({ volumes }: Job): number {
  return volumes.flatMap(({ supplies }) => supplies).reduce((sum, { toMake }) => sum + toMake, 0);
}

/**
 * Makes the puzzles and the pages, a volume at a time. A dry run makes them too, and only writes nothing: that is
 * the one way to be sure that it refuses whatever the run would.
 */
export function runJob(
  job: Job,
  { dryRun, signal, onMade, beforeWriting }: JobControl,
): Promise<BookResult[]> {
  return writingFiles({ inputs: job.inputs, signal }, async (files) => {
    if (job.folder !== undefined && !dryRun) files.folder(job.folder, "out");
    const books: BookResult[] = [];
    for (const volume of job.volumes) {
      const book = await setVolume(volume, onMade);
      await beforeWriting?.(book, files);
      const paths = pathsBeside(volume.path);
      for (const name of ["interior", "key", "instructions", "cover"] as const) {
        const pages = book[name];
        if (pages)
          await (dryRun ? makeEveryPage(pages, signal) : writePdf(pages, files, paths[name], signal));
      }
      if (volume.recordsPath !== undefined && !dryRun)
        await writeAll(recordLines(book.puzzles), files, volume.recordsPath, signal);
      books.push(resultOf(volume, book.figures));
    }
    return books.with(0, { ...books[0], warnings: [...books[0].warnings, ...leftOver(job, books)] });
  });
}

/** `winter.pdf` has `winter.key.pdf` for its key, and so on. */
export function pathsBeside(
  interior: string,
): Record<"interior" | "key" | "instructions" | "cover" | "records", string> {
  const stem = interior.replace(/\.pdf$/i, "");
  return {
    interior,
    key: `${stem}.key.pdf`,
    instructions: `${stem}.instructions.pdf`,
    cover: `${stem}.cover.pdf`,
    records: `${stem}.puzzles.jsonl`,
  };
}

function resultOf({ path, recordsPath }: Volume, figures: BookFigures): BookResult {
  const { key, instructions, cover } = pathsBeside(path);
  const files = [
    path,
    figures.keyPages ? key : undefined,
    figures.instructionPages ? instructions : undefined,
    figures.cover && cover,
    recordsPath,
  ];
  return { ...figures, files: files.filter((each) => each !== undefined) };
}

function leftOver({ volumes, otherVolumes = [], inputs }: Job, books: readonly BookResult[]): string[] {
  const interiors = [...volumes.map(({ path }) => path), ...otherVolumes].filter(
    (path) => path !== STANDARD_STREAM,
  );
  const related = interiors.flatMap((path) => Object.values(pathsBeside(path)));
  return leftOverWarnings(related, [...inputs, ...books.flatMap(({ files }) => files)]);
}

const PAGES_BETWEEN_PAUSES = 50;

/** Finds any fault that writing them would. */
export async function makeEveryPage(
  file: Pages,
  signal: AbortSignal | undefined,
  betweenPauses = PAGES_BETWEEN_PAUSES,
): Promise<void> {
  let count = 0;
  for (const _ of file.pages()) {
    if (++count % betweenPauses === 0) await setImmediate();
    signal?.throwIfAborted();
  }
}
