import type { Board, Grid, House } from "../../core/board.ts";
import type { Cell } from "../../core/cell.ts";
import { type Berth, type Fleet, linesOf, type ShipGroup, shipGroupsOf } from "./fleet.ts";

const UNKNOWN = 0;
export const SHIP = 1;
export const WATER = 2;

/** A row or column, and its tally so far. */
export interface CountedLine {
  readonly house: House;
  /** The printed count. */
  readonly count: number;
  /** Ship squares still to find. */
  lacking: number;
  /** Squares that are not yet settled. */
  open: number;
}

/** The hunt for a fleet, part-way through: what a person has shaded and crossed out. */
export class FleetGrid {
  readonly board: Board;
  /** By cell: `UNKNOWN`, `SHIP` or `WATER`. */
  readonly sea: Uint8Array;
  /** In the order of `Fleet.counts`. */
  readonly lines: readonly CountedLine[];
  private shipGroups: readonly ShipGroup[];
  /** Whether `shipGroups` takes account of all that is settled. */
  private current = false;
  private allowed?: readonly ShipGroup[];

  constructor(fleet: Fleet, solution: Grid, board: Board) {
    const houses = ["row", "column"].flatMap((kind) => board.houses.filter((house) => house.kind === kind));
    this.board = board;
    this.sea = new Uint8Array(board.area);
    this.lines = fleet.counts.map((count, i) => ({
      house: houses[i],
      count,
      lacking: count,
      open: board.size,
    }));
    this.shipGroups = shipGroupsOf(fleet, solution, board);
  }

  /** Every count is met, and every ship lies whole with water round it. */
  get finished(): boolean {
    return this.lines.every(({ lacking }) => lacking === 0) && this.missing().length === 0;
  }

  settle(cells: readonly Cell[], state: typeof SHIP | typeof WATER): void {
    for (const cell of cells) {
      this.sea[cell] = state;
      for (const line of linesOf(cell, this.board.size)) {
        this.lines[line].open--;
        if (state === SHIP) this.lines[line].lacking--;
      }
    }
    this.current = false;
    this.allowed = undefined;
  }

  unknown(cells: readonly Cell[]): Cell[] {
    return cells.filter((cell) => this.sea[cell] === UNKNOWN);
  }

  /**
   * The ships that are not yet found, with their berths that cross no water. A whole ship is ticked off against
   * one listed with its digits if there is one: were it really a blank one, the two could change places.
   */
  missing(): readonly ShipGroup[] {
    if (this.current) return this.shipGroups;
    this.current = true;
    const found = new Set<Berth>();
    const left = this.shipGroups.map((shipGroup) => {
      const dry = shipGroup.berths.filter(({ cells }) => cells.every((cell) => this.sea[cell] !== WATER));
      const whole = dry.filter((berth) => this.isWhole(berth));
      const own = whole.filter((berth) => !found.has(berth)).slice(0, shipGroup.count);
      for (const berth of own) found.add(berth);
      const berths = whole.length > 0 ? dry.filter((berth) => !whole.includes(berth)) : dry;
      return { ...shipGroup, count: shipGroup.count - own.length, berths };
    });
    this.shipGroups = left.filter(({ count }) => count > 0);
    return this.shipGroups;
  }

  /** The missing ships, with only the berths where they would touch no ship and take no line over its count. */
  possible(): readonly ShipGroup[] {
    this.allowed ??= this.missing().map((shipGroup) => ({
      ...shipGroup,
      berths: shipGroup.berths.filter((berth) => this.allows(berth)),
    }));
    return this.allowed;
  }

  /** Whether two berths, each of them possible, could both hold a ship. */
  allowsBoth(one: Berth, other: Berth): boolean {
    if (other.cells.some((cell) => one.cells.includes(cell) || one.halo.includes(cell))) return false;
    return one.shares.every(({ line, cells }) => {
      const others = other.shares.find((share) => share.line === line)?.cells ?? [];
      return this.countUnknown(cells) + this.countUnknown(others) <= this.lines[line].lacking;
    });
  }

  private allows({ halo, shares }: Berth): boolean {
    return (
      shares.every(({ line, cells }) => this.countUnknown(cells) <= this.lines[line].lacking) &&
      halo.every((cell) => this.sea[cell] !== SHIP)
    );
  }

  private countUnknown(cells: readonly Cell[]): number {
    let count = 0;
    for (const cell of cells) if (this.sea[cell] === UNKNOWN) count++;
    return count;
  }

  private isWhole({ cells, halo }: Berth): boolean {
    return cells.every((cell) => this.sea[cell] === SHIP) && halo.every((cell) => this.sea[cell] === WATER);
  }
}
