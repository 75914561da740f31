import { join } from "node:path";
import { setImmediate } from "node:timers/promises";
import { InputError } from "../core/errors.ts";
import { choiceOf } from "../core/options.ts";
import { counted } from "../core/prose.ts";
import type { Frame } from "../draw/frame.ts";
import { fitted, tidied } from "../draw/paragraph.ts";
import { group } from "../draw/shapes.ts";
import { svgOf } from "../export/svg.ts";
import { writingFiles } from "../files/output-files.ts";
import { type Badge, MOST_PUZZLES } from "../layout/book.ts";
import { type Design, pictureMakerFor } from "../layout/design.ts";
import { kindsOf } from "../layout/kinds.ts";
import { ORDERS } from "../layout/sample.ts";
import { squareFor } from "../layout/sheet/sheet.ts";
import { KEY_PLACES } from "../layout/style.ts";
import { filesOfDesign, loadDesign } from "../templates/load-design.ts";
import { extentOf } from "../variants/picture.ts";
import { answerOf, type ProvedRecord, puzzleOf } from "../variants/record.ts";
import { type ImageWidth, imageWidth } from "./image-width.ts";
import type { Delivery, OutputOptions } from "./output.ts";
import type { Supply } from "./supply.ts";
import { recordLines, writeAll } from "./write-pdf.ts";

/** What a supply may add for images. */
export interface ImageSupply extends Supply {
  /** What each puzzle's files are called, if not by its number. */
  readonly stems?: readonly string[];
  /** Another puzzle whose answer goes with this one. */
  readonly previous?: (record: ProvedRecord) => ProvedRecord;
}

const DEFAULT_FOLDER = "sudoku-pack";

/** Writes a folder with a picture of each puzzle and of each answer. */
export async function setImages(
  format: "svg" | "png",
  options: OutputOptions,
  supplyFor: (design: Design) => Promise<ImageSupply> | ImageSupply,
): Promise<Delivery> {
  const { out = DEFAULT_FOLDER, puzzles: recordsPath, signal } = options;
  const width = imageWidth(options.width);
  const design = await loadDesign(options);
  const order = choiceOf(options.order ?? "index", "order", ORDERS);
  const withAnswers = choiceOf(options.key ?? "back", "key", KEY_PLACES) !== "none";
  const title = tidied(options.title ?? "");
  const fault = design.typeface.faultIn(title);
  if (fault) throw new InputError(fault, "title");

  return writingFiles(
    { inputs: [...(options.inputs ?? []), ...filesOfDesign(options)], signal },
    async (files) => {
      files.folder(out, "out");
      const supply = await supplyFor(design);
      const { sample, firstNumber = 1, previous } = supply;
      if (sample.count > MOST_PUZZLES)
        throw new InputError(
          `One run makes images of ${counted(MOST_PUZZLES, "puzzle")} at most. Ask for fewer.`,
          "count",
        );
      kindsOf(sample.specimens.map(puzzleOf), design);
      const badge = options.qr ? await badgeFor(sample.specimens, width) : undefined;
      const stems =
        supply.stems ??
        Array.from(
          { length: sample.count },
          (_, at) => `puzzle-${String(firstNumber + at).padStart(3, "0")}`,
        );
      const suffixes = ["", ...(withAnswers ? [".answer"] : []), ...(previous ? [".previous"] : [])];
      const paths = stems.map((stem) => suffixes.map((suffix) => join(out, `${stem}${suffix}.${format}`)));
      for (const path of paths.flat()) files.claim(path, "out");
      if (recordsPath !== undefined) files.claim(recordsPath, "puzzles");

      const records = await supply.records(order);
      for (const [index, record] of records.entries()) {
        for (const [at, suffix] of suffixes.entries()) {
          const shown = previous && suffix === ".previous" ? previous(record) : record;
          const svg = svgFor(shown, suffix !== "", { design, width, title, badge });
          const image =
            format === "svg"
              ? svg
              : await (await import("../export/png.ts")).pngOf(svg, width.pixels, width.dpi);
          await files.write(paths[index][at], image);
        }
        options.onProgress?.({ done: index + 1, total: records.length });
        await setImmediate();
        signal?.throwIfAborted();
      }
      if (recordsPath !== undefined) await writeAll(recordLines([records]), files, recordsPath, signal);
      return { count: records.length, files: [...paths.flat(), ...(recordsPath ? [recordsPath] : [])] };
    },
  );
}

async function badgeFor(specimens: readonly ProvedRecord[], { points }: ImageWidth): Promise<Badge> {
  const { qrBadge, checkRoomForCode } = await import("./qr.ts");
  const badge = qrBadge(specimens);
  checkRoomForCode(badge, points, "Give a larger width, in millimetres.");
  return badge;
}

interface ImageSettings {
  readonly design: Design;
  readonly width: ImageWidth;
  /** Printed above every grid, unless empty. */
  readonly title: string;
  readonly badge: Badge | undefined;
}

function svgFor(record: ProvedRecord, forKey: boolean, look: ImageSettings): string {
  const { design, width } = look;
  const { wording, typeface } = design;
  const puzzle = puzzleOf(record);
  const square = squareFor(extentOf(puzzle, forKey), { width: width.points, height: Infinity }, design);
  const picture = pictureMakerFor(design, square).picture(
    puzzle,
    forKey ? answerOf(record, puzzle) : undefined,
  );
  const head = headOf(forKey ? undefined : look.badge?.frameFor(record), look);
  const marks = [...head.marks, group(picture, { x: (width.points - picture.width) / 2, y: head.height })];

  const [{ name, rules }] = kindsOf([puzzle], design);
  const own = [look.title, record.title, record.date].filter(
    (words) => typeof words === "string" && words !== "",
  );
  const title = [...own, name, wording.say(forKey ? "heading.answers" : `level.${record.level}`)].join(" · ");
  const frame = { width: width.points, height: head.height + picture.height, marks };
  return svgOf(frame, { typeface, width, title, description: rules });
}

/** The title at the left and the code at the right, above the grid. */
function headOf(code: Frame | undefined, { design, width: { points }, title }: ImageSettings): Frame {
  const { typeface, type, inking } = design;
  const { size } = type.strong;
  // A scanner needs paper all round the code, and an image may be set on any ground.
  const clearance = code ? size / 2 : 0;
  const codeLeft = points - clearance - (code?.width ?? 0);
  const height = Math.max(title ? size * 1.6 : 0, clearance + (code?.height ?? 0));
  const [text, fit] = fitted(
    title,
    codeLeft,
    typeface,
    type.strong,
    Math.max(inking.smallestType, size * 0.7),
  );
  const marks = [
    ...(title ? [typeface.text(text, { x: 0, y: height - size / 2 }, fit)] : []),
    ...(code ? [group(code, { x: codeLeft, y: clearance })] : []),
  ];
  return { width: points, height, marks };
}
