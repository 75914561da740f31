import { classicBoard, type House, isLine, perBoard } from "../../core/board.ts";
import { type Cell, neighbours } from "../../core/cell.ts";
import type { Random } from "../../core/random.ts";
import type { Commission } from "../variant.ts";

/** The squares of each region, in reading order. */
export type Regions = readonly (readonly Cell[])[];

/** Trades tried per square. Fewer leave the boxes showing; many more make strands that seldom have a solution. */
const TRADES_PER_SQUARE = 6;

const adjacency = perBoard(({ cells, side }) => cells.map((cell) => neighbours(cell, side)));

/** Starts from the boxes, and has neighbouring regions trade squares while each stays in one piece. */
export function cutRegions({ size, random }: Commission): Regions | undefined {
  const board = classicBoard(size);
  const beside = adjacency(board);
  const boxes = board.houses.filter(({ kind }) => kind === "box");
  const regions = boxes.map(({ cells }) => [...cells]);
  const regionOf = new Array<number>(board.area);
  regions.forEach((cells, region) => {
    for (const cell of cells) regionOf[cell] = region;
  });
  for (let tries = TRADES_PER_SQUARE * board.area; tries > 0; tries--)
    trade(regions, regionOf, beside, random);

  const lines = board.houses.filter(isLine);
  const distinctive = regions.every(
    (cells) => mostShared(cells, boxes) <= size - 2 && mostShared(cells, lines) < size,
  );
  if (!distinctive) return undefined;
  return regions.map((cells) => cells.sort((a, b) => a - b)).sort((a, b) => a[0] - b[0]);
}

function trade(regions: Cell[][], regionOf: number[], beside: Regions, random: Random): void {
  const given = random.below(regionOf.length);
  const ours = regionOf[given];
  const theirs = regionOf[random.pick(beside[given])];
  if (ours === theirs) return;
  const offered = regions[theirs].filter((cell) =>
    beside[cell].some((next) => next !== given && regionOf[next] === ours),
  );
  if (offered.length === 0) return;
  const taken = random.pick(offered);
  const size = regions.length;
  regionOf[given] = theirs;
  regionOf[taken] = ours;
  if (pieceSize(given, regionOf, beside) === size && pieceSize(taken, regionOf, beside) === size) {
    regions[ours][regions[ours].indexOf(given)] = taken;
    regions[theirs][regions[theirs].indexOf(taken)] = given;
  } else {
    regionOf[given] = ours;
    regionOf[taken] = theirs;
  }
}

/** How many squares of its region can be reached from this one. */
function pieceSize(start: Cell, regionOf: readonly number[], beside: Regions): number {
  const reached = [start];
  for (let i = 0; i < reached.length; i++) {
    for (const next of beside[reached[i]]) {
      if (regionOf[next] === regionOf[start] && !reached.includes(next)) reached.push(next);
    }
  }
  return reached.length;
}

function mostShared(cells: readonly Cell[], houses: readonly House[]): number {
  return Math.max(...houses.map((house) => cells.filter((cell) => house.cells.includes(cell)).length));
}
