import type { Frame, Mark, Point } from "../../../common/draw/frame.ts";
import { group } from "../../../common/draw/shapes.ts";
import { InputError } from "../../../common/errors.ts";
import { pensFor } from "../../../puzzle/picture/pens.ts";
import { type Extent, extentOf, type PictureMaker } from "../../../puzzle/picture/picture.ts";
import type { SymbolSet } from "../../../puzzle/picture/symbols.ts";
import type { Puzzle } from "../../../puzzle/puzzle.ts";
import { answerOf, type ProvedRecord } from "../../../puzzle/record.ts";
import { type Design, pictureMakerFor } from "../design.ts";
import type { Size } from "../paper.ts";
import { perObject } from "../per-object.ts";
import { specimenPuzzle } from "../specimen.ts";
import { type Arrangement, arrangementsOf, placesIn, slotIn } from "./arrangement.ts";
import { type CaptionExtras, Captioner, type Captioning } from "./caption.ts";
import type { CaptionText } from "./caption-text.ts";
import { type Legibility, legibilityOf } from "./legibility.ts";

/** What pages of grids are planned from. */
export interface SheetSettings extends Captioning {
  /** The part of the page that they may fill. */
  readonly area: Size;
  readonly specimens: readonly ProvedRecord[];
  readonly count: number;
}

export interface SheetItem {
  readonly record: ProvedRecord;
  readonly puzzle: Puzzle;
  readonly caption: CaptionText;
  readonly badge?: Frame;
  /** By default, the design's. */
  readonly symbols?: SymbolSet;
  readonly links?: CaptionExtras["links"];
}

/** The room that each specimen takes, with what goes with its grid set beside it or under it. */
interface Shape {
  readonly wide: boolean;
  readonly extents: readonly Extent[];
}

/** One arrangement, worked out. */
interface Fit extends Shape {
  readonly arrangement: Arrangement;
  readonly captioner: Captioner;
  /** For each specimen. */
  readonly squares: readonly number[];
}

/** Squares are a multiple of this, in points, so that rules fall on positions that a PDF states exactly. */
const GRAIN = 0.05;

/** Planning tries the same specimen at the same size many times, and each is measured by drawing it. */
const measuredIn = perObject((_: Design) => perObject((_: ProvedRecord) => new Map<string, Legibility>()));

/** The largest square at which a picture fits the room. */
export function squareFor({ width, height }: Extent, room: Size, { inking }: Design): number {
  const within = (border: number): number =>
    Math.max(0, Math.min((room.width - border) / width, (room.height - border) / height));
  return Math.floor(within(pensFor(within(0), inking).heavy) / GRAIN) * GRAIN;
}

/** Pages of captioned grids, puzzles or answers, in whichever rows and columns make them largest. */
export class Sheet {
  readonly perPage: number;
  /** The smallest side of a square among the specimens. */
  readonly square: number;
  readonly settings: SheetSettings;
  /** The size of the largest grid with its caption, and the top left corner of each. */
  readonly item: Size;
  readonly places: readonly Point[];
  /** How much of an item's height is caption. */
  readonly above: number;
  readonly below: number;
  private readonly captioner: Captioner;
  private readonly wide: boolean;
  /** The size of the largest picture. */
  private readonly room: Size;
  /** By variant and size. */
  private readonly plannedSquares = new Map<string, number>();
  private readonly pictureMakers = new Map<SymbolSet, Map<number, PictureMaker>>();

  constructor(settings: SheetSettings, perPage: number) {
    const { design, area, specimens } = settings;
    const puzzles = specimens.map(specimenPuzzle);
    const gap = gapOf(settings);
    const shapes = shapesOf(puzzles, settings.forKey);
    const fit = arrangementsOf(perPage)
      .flatMap((arrangement) => shapes.map((shape) => fitOf(settings, arrangement, shape)))
      .reduce((best, next) => (isBetter(next, best) ? next : best));
    const { extents } = fit;
    const most = (way: keyof Size): number =>
      Math.max(
        ...fit.squares.map((square, i) => extents[i][way] * square + pensFor(square, design.inking).heavy),
      );
    const item = { width: most("width"), height: fit.captioner.above + most("height") + fit.captioner.below };

    this.perPage = perPage;
    this.square = Math.min(...fit.squares);
    this.settings = settings;
    this.captioner = fit.captioner;
    this.wide = fit.wide;
    this.room = { width: item.width, height: most("height") };
    this.places = placesIn(area, fit.arrangement, item, gap, settings.forKey);
    this.item = item;
    this.above = fit.captioner.above;
    this.below = fit.captioner.below;
    specimens.forEach((record, index) => {
      const kind = kindOf(record);
      this.plannedSquares.set(kind, Math.min(fit.squares[index], this.plannedSquares.get(kind) ?? Infinity));
    });
  }

  /** The smallest side of a square among some of the specimens. */
  squareAmong(specimens: readonly ProvedRecord[]): number {
    return Math.min(...specimens.map((record) => this.plannedSquares.get(kindOf(record)) ?? this.square));
  }

  /** Of the specimen that fares worst. */
  legibility(): Legibility {
    const measured = this.settings.specimens.map((record) => this.legibilityOfSpecimen(record));
    return {
      smallestType: Math.min(...measured.map(({ smallestType }) => smallestType)),
      fault: measured.find(({ fault }) => fault)?.fault ?? this.captioner.fault,
    };
  }

  /** One page's grids, with the top of the area at `top`. */
  marks(entries: readonly SheetItem[], top = 0): Mark[] {
    const { forKey, design } = this.settings;
    const { inking } = design;
    return entries.map(({ record, puzzle, caption, badge, symbols, links }, index) => {
      const { picture, square } = this.drawn(record, puzzle, symbols);
      // One puzzle's clues may need smaller type than any specimen's did. So each is measured.
      const fault =
        record.clues && inking.smallestType > 0 && legibilityOf(() => picture, square, inking, forKey).fault;
      if (fault) {
        const option = forKey ? "keyPerPage" : "perPage";
        throw new InputError(
          `In puzzle ${caption.label}, ${fault}. Put fewer on a page, or choose larger paper.`,
          option,
        );
      }
      const item = this.captioner.captioned(picture, caption, { badge, links, record });
      const { x, y } = this.places[index];
      const placed = group(item, { x: x + (this.room.width - item.width) / 2, y: top + y });
      return Object.assign(placed, { subject: record });
    });
  }

  private legibilityOfSpecimen(record: ProvedRecord): Legibility {
    const { design, forKey } = this.settings;
    const puzzle = specimenPuzzle(record);
    const planned = this.plannedSquares.get(kindOf(record)) ?? 0;
    const square = this.squareOf(record, extentOf(puzzle, forKey, this.wide));
    const known = measuredIn(design)(record);
    const key = `${planned} ${square} ${forKey} ${this.wide}`;
    const legibility =
      known.get(key) ??
      legibilityOf(() => this.drawn(record, puzzle).picture, planned, design.inking, forKey);
    known.set(key, legibility);
    return legibility;
  }

  private drawn(
    record: ProvedRecord,
    puzzle: Puzzle,
    symbols = this.settings.design.symbols,
  ): { picture: Frame; square: number } {
    const { design, forKey } = this.settings;
    const square = this.squareOf(record, extentOf(puzzle, forKey, this.wide));
    const bySquare = this.pictureMakers.get(symbols) ?? new Map<number, PictureMaker>();
    const pictureMaker = bySquare.get(square) ?? pictureMakerFor({ ...design, symbols }, square, this.wide);
    this.pictureMakers.set(symbols, bySquare.set(square, pictureMaker));
    return { picture: pictureMaker.picture(puzzle, forKey ? answerOf(record, puzzle) : undefined), square };
  }

  /** As planned, unless this puzzle's clues take more room than any specimen's did. */
  private squareOf(record: ProvedRecord, extent: Extent): number {
    const { design } = this.settings;
    const { room } = this;
    const planned = this.plannedSquares.get(kindOf(record));
    if (planned !== undefined) {
      const { heavy } = pensFor(planned, design.inking);
      if (extent.width * planned + heavy <= room.width && extent.height * planned + heavy <= room.height)
        return planned;
    }
    return squareFor(extent, room, design);
  }
}

/** Most puzzles have only one. */
function shapesOf(puzzles: readonly Puzzle[], forKey: boolean): Shape[] {
  const [tall, wide] = [false, true].map((wide) => ({
    wide,
    extents: puzzles.map((puzzle) => extentOf(puzzle, forKey, wide)),
  }));
  const alike = tall.extents.every(
    ({ width, height }, i) => width === wide.extents[i].width && height === wide.extents[i].height,
  );
  return alike ? [tall] : [tall, wide];
}

/** Room for the captions comes first, and then the size of the squares. */
function isBetter(fit: Fit, than: Fit): boolean {
  if (Boolean(fit.captioner.fault) !== Boolean(than.captioner.fault)) return !fit.captioner.fault;
  return Math.min(...fit.squares) > Math.min(...than.squares);
}

function kindOf({ variant, size }: ProvedRecord): string {
  return `${variant} ${size}`;
}

/** The least space between neighbours. A caption must lie plainly nearer its own grid than the one above. */
function gapOf({ area, forKey, design }: SheetSettings): Size {
  const { size } = design.type.small;
  return { width: area.width * (forKey ? 0.03 : 0.04), height: size * (forKey ? 0.8 : 1.3) };
}

/** A narrower grid may need another line of caption, which narrows it again; so this repeats until it settles. */
function fitOf(settings: SheetSettings, arrangement: Arrangement, { wide, extents }: Shape): Fit {
  const slot = slotIn(settings.area, arrangement, gapOf(settings));
  let captioner = new Captioner(settings, slot.width);
  for (;;) {
    const room = { width: slot.width, height: slot.height - captioner.above - captioner.below };
    const squares = extents.map((extent) => squareFor(extent, room, settings.design));
    const next = new Captioner(settings, Math.min(...squares.map((square, i) => square * extents[i].width)));
    if (next.above + next.below <= captioner.above + captioner.below)
      return { arrangement, wide, captioner: next, squares, extents };
    captioner = next;
  }
}
