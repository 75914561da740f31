import { InputError } from "../core/errors.ts";
import { counted } from "../core/prose.ts";
import type { Grey } from "../draw/frame.ts";
import { INCH } from "../draw/geometry.ts";
import type { Paper } from "./paper.ts";

export const INKS = ["black", "colour"] as const;

export type Ink = (typeof INKS)[number];

export const STOCKS = ["white", "cream"] as const;

export type Stock = (typeof STOCKS)[number];

type ByStock = Readonly<Record<Stock, number>>;
type Trim = readonly [width: number, height: number];

/** A printer's published limits, as templates/printers holds them. Lengths are in inches, unless stated. */
export interface Profile {
  readonly description: string;
  /** When the limits were read. */
  readonly asOf: string;
  /** Pages face each other, and their count is even. */
  readonly bound: boolean;
  readonly fewestPages?: number;
  readonly mostPages?: ByStock;
  readonly smallestTrim?: Trim;
  readonly largestTrim?: Trim;
  /** Trims with a page limit of their own. */
  readonly trims?: readonly { readonly trim: Trim; readonly mostPages: ByStock }[];
  /** The least inside margin, by page count. */
  readonly insideMargins: readonly { readonly fromPages: number; readonly inches: number }[];
  /** Added to the inside margin, since people must write beside the gutter. */
  readonly writingRoom: number;
  readonly otherMargins: number;
  /** In points. */
  readonly thinnestLine: number;
  /** In points. */
  readonly smallestType: number;
  readonly lightestGrey: Grey;
  readonly lastPageBlank: boolean;
  readonly bookmarks: boolean;
  /** Whether the file may name its title and author. */
  readonly metadata: boolean;
  readonly pdfX: boolean;
  /** Absent where only the printer's own template gives the spine. */
  readonly spine?: { readonly perPage: ByStock; readonly plus: number };
  readonly cover?: {
    readonly bleed: number;
    readonly spineTextFromPages: number;
    readonly spineTextClearance: number;
    readonly barcode?: { readonly width: number; readonly height: number; readonly inset: number };
  };
}

export interface Printer extends Profile {
  readonly name: string;
}

/** Trims are published to a hundredth of an inch. */
const TRIM_TOLERANCE = 0.01;

/** Whether its PDF is for a screen too, and so can be clicked. */
export function hasLinks({ bound, pdfX }: Profile): boolean {
  return !bound && !pdfX;
}

/** The least inside margin that the printer accepts, in points. */
export function leastGutter({ insideMargins }: Printer, pageCount: number): number {
  const reached = insideMargins.filter(({ fromPages }) => fromPages <= pageCount);
  return Math.max(0, ...reached.map(({ inches }) => inches)) * INCH;
}

/** In points. */
export function spineWidth({ spine }: Printer, stock: Stock, pageCount: number): number | undefined {
  return spine && (spine.perPage[stock] * pageCount + spine.plus) * INCH;
}

export function checkTrim({ name, smallestTrim, largestTrim }: Printer, paper: Paper): void {
  const refuse = (limit: Trim, bound: string): never => {
    throw new InputError(
      `${name} prints ${limit.join("x")} inches at the ${bound}, so not ${paper.name}. Choose a trim such as 6x9.`,
      "paper",
    );
  };
  if (smallestTrim && excess(paper, smallestTrim).some((by) => by < -TRIM_TOLERANCE))
    refuse(smallestTrim, "least");
  if (largestTrim && excess(paper, largestTrim).some((by) => by > TRIM_TOLERANCE))
    refuse(largestTrim, "most");
}

function excess({ width, height }: Paper, trim: Trim): number[] {
  return [width / INCH - trim[0], height / INCH - trim[1]];
}

/** `pagesPerPuzzle` turns a number of pages into advice. */
export function checkPageCount(
  printer: Printer,
  { paper, stock }: { readonly paper: Paper; readonly stock: Stock },
  pageCount: number,
  pagesPerPuzzle: number,
): void {
  const { name, fewestPages = 1, trims = [] } = printer;
  const special = trims.find(({ trim }) => excess(paper, trim).every((by) => Math.abs(by) <= TRIM_TOLERANCE));
  const most = (special ?? printer).mostPages?.[stock] ?? Infinity;
  const puzzles = (pages: number): string => `about ${counted(Math.ceil(pages / pagesPerPuzzle), "puzzle")}`;
  const has = `This comes to ${counted(pageCount, "page")}, and ${name} binds`;
  if (pageCount < fewestPages) {
    const fix = `Add ${puzzles(fewestPages - pageCount)}, or put fewer on a page.`;
    throw new InputError(`${has} at least ${fewestPages}. ${fix}`, "count");
  }
  if (pageCount > most) {
    const fix = `Take out ${puzzles(pageCount - most)}, put more on a page, or split it into volumes.`;
    throw new InputError(`${has} at most ${most} on ${stock} paper at ${paper.name}. ${fix}`, "count");
  }
}
