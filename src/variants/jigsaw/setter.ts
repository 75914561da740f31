import { type Board, classicBoard, isLine, perBoard } from "../../core/board.ts";
import { type Cell, neighbours, type Offset } from "../../core/cell.ts";
import type { Random } from "../../core/random.ts";
import type { Commission } from "../variant.ts";

/** The squares of each region, in reading order. */
export type Regions = readonly (readonly Cell[])[];

/** Trades tried per square in a round. Many more make strands that are hard to follow and seldom have a solution. */
const TRADES_PER_SQUARE = 1;
const FEWEST_ROUNDS = 2;
const MOST_ROUNDS = 12;

/** Starts from the boxes, and has neighbouring regions trade squares until none looks like a box or a line. */
export function cutRegions({ size, random }: Commission): Regions | undefined {
  const layout = new Layout(classicBoard(size));
  for (let round = 1; round <= MOST_ROUNDS; round++) {
    for (let tries = TRADES_PER_SQUARE * size * size; tries > 0; tries--) layout.trade(random);
    if (round >= FEWEST_ROUNDS && layout.isDistinctive()) {
      return layout.regions.map((cells) => cells.sort((a, b) => a - b)).sort((a, b) => a[0] - b[0]);
    }
  }
  return undefined;
}

/** Clockwise from the square above, so the even ones share an edge with the centre. */
const RING: readonly Offset[] = [
  [-1, 0],
  [-1, 1],
  [0, 1],
  [1, 1],
  [1, 0],
  [1, -1],
  [0, -1],
  [-1, -1],
];

/** For each cell, the squares of its ring. Those off the board are `area`, which is in no region. */
const ringsOf = perBoard(({ cells, side, area }) =>
  cells.map((cell) => RING.map((step) => neighbours(cell, side, [step])[0] ?? area)),
);

/** By which of its ring a square's region holds (bit i for square i): whether those that touch it hang together without it. */
const CAN_LEAVE = Array.from({ length: 256 }, (_, ring) => {
  const holds = (i: number): boolean => ((ring >> (i % 8)) & 1) === 1;
  const arms = [0, 2, 4, 6].filter((edge) => holds(edge) && !(holds(edge + 1) && holds(edge + 2)));
  return arms.length <= 1;
});

class Layout {
  readonly regions: Cell[][];
  private readonly board: Board;
  private readonly regionOf: number[];
  private readonly rings: Regions;

  constructor(board: Board) {
    this.board = board;
    this.rings = ringsOf(board);
    this.regions = board.houses.filter(({ kind }) => kind === "box").map(({ cells }) => [...cells]);
    this.regionOf = new Array<number>(board.area + 1).fill(-1);
    this.regions.forEach((cells, region) => {
      for (const cell of cells) this.regionOf[cell] = region;
    });
  }

  /** Tries giving a square to the region beside it, in return for one of that region's. */
  trade(random: Random): void {
    const { regions, regionOf } = this;
    const given = random.below(this.board.area);
    const ours = regionOf[given];
    const theirs = regionOf[this.rings[given][2 * random.below(4)]];
    if (theirs < 0 || theirs === ours || !CAN_LEAVE[this.around(given, ours)]) return;
    regionOf[given] = theirs;
    const offered = regions[theirs].filter(
      (cell) => this.around(cell, ours) & 0b01010101 && CAN_LEAVE[this.around(cell, theirs)],
    );
    const taken = offered.length > 0 ? random.pick(offered) : given;
    regionOf[taken] = ours;
    if (taken === given) return;
    regions[ours][regions[ours].indexOf(given)] = taken;
    regions[theirs][regions[theirs].indexOf(taken)] = given;
  }

  /** Every region is at least two squares away from being a box, and none is a whole line. */
  isDistinctive(): boolean {
    const { houses, size } = this.board;
    const shared = new Array<number>(size);
    return houses.every((house) => {
      const most = isLine(house) ? size - 1 : size - 2;
      shared.fill(0);
      return house.cells.every((cell) => ++shared[this.regionOf[cell]] <= most);
    });
  }

  /** Which squares of a cell's ring are in this region, as bits. */
  private around(cell: Cell, region: number): number {
    const ring = this.rings[cell];
    let held = 0;
    for (let i = 0; i < 8; i++) if (this.regionOf[ring[i]] === region) held |= 1 << i;
    return held;
  }
}
