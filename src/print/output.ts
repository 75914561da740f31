import type { Control } from "../api/generate.ts";
import { writeLines, writerFor } from "../api/write.ts";
import { STANDARD_STREAM, writingFiles } from "../files/output-files.ts";
import type { Design } from "../layout/design.ts";
import type { LayoutOptions } from "../templates/layout-options.ts";
import type { ProvedRecord } from "../variants/record.ts";
import {
  DATA_FORMATS,
  type DataFormat,
  formatOf,
  PICTURE_FORMATS,
  type PictureFormat,
  refuseIdle,
} from "./format.ts";
import type { ImageSupply } from "./images.ts";
import type { PackFiles, PackResult } from "./set-pack.ts";

/** What to make of some puzzles, and where. For `svg` and `png`, `out` is a folder. */
export interface OutputOptions<Format = PictureFormat | DataFormat>
  extends LayoutOptions,
    PackFiles,
    Control {
  /** Default: `pdf`, unless `out` ends in `.jsonl` or `.csv` and that format is on offer. */
  readonly format?: Format;
  /** Of an image: `85mm`, `3.5in` or `1200px`. Default: `120mm`. */
  readonly width?: string;
}

/** What was made. Only a PDF has figures. */
export type Delivery = PackResult | Pick<PackResult, "count" | "files">;

/** Puzzles that can go to any format. Only the method for the format chosen is called. */
export interface Consignment {
  supply(design: Design): Promise<ImageSupply> | ImageSupply;
  /** Absent if they are not on offer as data. */
  readonly stream?: () => AsyncIterable<ProvedRecord>;
}

const FOR_PAGES = ["paper", "stock", "perPage", "keyPerPage", "booklet", "hints", "guide", "dryRun"];
const FOR_PICTURES = [
  "printer",
  "template",
  "language",
  "symbols",
  "largePrint",
  "font",
  "boldFont",
  "key",
  "order",
  "qr",
  "puzzles",
];

/** Writes puzzles in the format asked for, loading only what that format needs. */
export async function deliver(options: OutputOptions, { supply, stream }: Consignment): Promise<Delivery> {
  const format = formatOf(options, [...PICTURE_FORMATS, ...(stream ? DATA_FORMATS : [])]);
  if (format === "pdf") {
    refuseIdle(options, ["width"], format);
    return (await import("./set-pack.ts")).setPack(options, supply);
  }
  refuseIdle(options, FOR_PAGES, format);
  if (format === "svg" || format === "png")
    return (await import("./images.ts")).setImages(format, options, supply);

  refuseIdle(options, [...FOR_PICTURES, "width"], format);
  const { out = STANDARD_STREAM, signal, title } = options;
  const writer = await writerFor(format);
  const titled = {
    ...writer,
    line: (record: ProvedRecord): string =>
      writer.line(title ? { ...record, title: record.title ?? title } : record),
  };
  return writingFiles(options, async (files) => {
    files.claim(out, "out");
    const count = await writeLines(stream?.() ?? [], titled, files, out, {
      signal,
      whole: out === STANDARD_STREAM,
    });
    return { count, files: [out] };
  });
}
