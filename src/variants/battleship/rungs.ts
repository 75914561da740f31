import { type Cell, CORNERS, neighbours } from "../../core/cell.ts";
import { maskOf } from "../../core/digits.ts";
import { type Deduction, NOTHING } from "../../logic/step.ts";
import { type Chart, type Line, SHIP } from "./chart.ts";
import { type Berth, linesOf, type Squadron } from "./fleet.ts";

type Saw = Deduction["saw"];

/** Looks for one move in the hunt, and leaves the chart as it is. */
export type FleetTechnique = (chart: Chart) => Deduction | undefined;

/** Nobody weighs more berths than this against each other. */
const MOST_BERTHS = 5;

/** The move that settles these squares, unless they are all settled already. */
function settling(
  chart: Chart,
  ship: readonly Cell[],
  water: readonly Cell[],
  saw: () => Saw,
  form?: string,
): Deduction | undefined {
  const [taken, vacant] = [chart.unknown(ship), chart.unknown(water)];
  if (taken.length + vacant.length === 0) return undefined;
  return { place: NOTHING, strike: NOTHING, settle: { taken, vacant }, saw: saw(), ...(form && { form }) };
}

function first<T>(items: readonly T[], find: (item: T) => Deduction | undefined): Deduction | undefined {
  for (const item of items) {
    const deduction = find(item);
    if (deduction) return deduction;
  }
  return undefined;
}

function squaresOf(berths: readonly Berth[]): Cell[] {
  return [...new Set(berths.flatMap(({ cells }) => cells))].sort((a, b) => a - b);
}

/** Saw: a ship of `length` squares, which lies somewhere in `berths`; if it is listed with digits, on `digits`. */
function shipSeen({ length, digits }: Squadron, berths: readonly Berth[]): Saw {
  return {
    length: { number: length },
    berths: { cells: squaresOf(berths) },
    ...(digits && { digits: { fillings: Uint16Array.from(digits, maskOf), starts: [0], width: length } }),
  };
}

function formOf({ digits }: Squadron): string {
  return digits ? "listed" : "blank";
}

/** One of these berths holds a ship, so the squares in all of them are ship and those beside all are water. */
function agreement(
  chart: Chart,
  berths: readonly Berth[],
  saw: () => Saw,
  form?: string,
): Deduction | undefined {
  if (berths.length === 0 || berths.length > MOST_BERTHS) return undefined;
  const common = (part: "cells" | "halo"): Cell[] =>
    berths[0][part].filter((cell) => berths.every((berth) => berth[part].includes(cell)));
  return settling(chart, common("cells"), common("halo"), saw, form);
}

/** Like ships with just as many berths as they need take them all. */
function filling(chart: Chart, squadron: Squadron, form?: string): Deduction | undefined {
  const { berths } = squadron;
  if (berths.length !== squadron.count) return undefined;
  return first(berths, (berth) => agreement(chart, [berth], () => shipSeen(squadron, [berth]), form));
}

/** Saw: `line` has its `count` of ship squares ("full"), or just enough squares left to reach it ("tight"). */
export function lineCount(chart: Chart): Deduction | undefined {
  const line = chart.lines.find(({ lacking, open }) => open > 0 && (lacking === 0 || lacking === open));
  if (!line) return undefined;
  const { house, count, lacking } = line;
  const saw = (): Saw => ({ line: { houses: [house] }, count: { number: count } });
  return lacking === 0
    ? settling(chart, NOTHING, house.cells, saw, "full")
    : settling(chart, house.cells, NOTHING, saw, "tight");
}

/** Saw: `square` is part of a ship. Ships are straight and never touch, so the squares at its corners are water. */
export function noTouching(chart: Chart): Deduction | undefined {
  const { board, sea } = chart;
  return first(board.cells, (cell) => {
    if (sea[cell] !== SHIP) return undefined;
    return settling(chart, NOTHING, neighbours(cell, board.side, CORNERS), () => ({
      square: { cells: [cell] },
    }));
  });
}

/** A listed ship's digits can be read in only one place that is not known to be water. */
export function shipDigits(chart: Chart): Deduction | undefined {
  return first(chart.missing(), (squadron) => squadron.digits && filling(chart, squadron));
}

/** The counts and the ships found so far leave a ship one berth. */
export function lastBerth(chart: Chart): Deduction | undefined {
  return first(chart.possible(), (squadron) => filling(chart, squadron, formOf(squadron)));
}

/** Saw: `square` is part of a ship, and the missing ships can cover it only within `berths`. */
export function partShip(chart: Chart): Deduction | undefined {
  const { board, sea } = chart;
  return first(board.cells, (cell) => {
    if (sea[cell] !== SHIP || chart.unknown(neighbours(cell, board.side)).length === 0) return undefined;
    const covering = chart
      .possible()
      .flatMap(({ berths }) => berths.filter(({ cells }) => cells.includes(cell)));
    const berths = [...new Set(covering)];
    return agreement(chart, berths, () => ({
      square: { cells: [cell] },
      berths: { cells: squaresOf(berths) },
    }));
  });
}

/** A ship has a few berths left, and they all cover a square, or all lie beside it. */
export function overlap(chart: Chart): Deduction | undefined {
  return first(chart.possible(), (squadron) =>
    agreement(chart, squadron.berths, () => shipSeen(squadron, squadron.berths), formOf(squadron)),
  );
}

/** Saw: none of the missing ships can lie on `squares`. */
export function outOfReach(chart: Chart): Deduction | undefined {
  const reached = new Uint8Array(chart.board.area);
  for (const { berths } of chart.possible())
    for (const { cells } of berths) for (const cell of cells) reached[cell] = 1;
  const cells = chart.unknown(chart.board.cells).filter((cell) => !reached[cell]);
  return settling(chart, NOTHING, cells, () => ({ squares: { cells } }));
}

/** A line that could not reach its count if all these squares were water. */
function starvedBy(chart: Chart, water: readonly Cell[]): Line | undefined {
  const lost = chart.lines.map(() => 0);
  for (const cell of chart.unknown(water)) for (const line of linesOf(cell, chart.board.size)) lost[line]++;
  return chart.lines.find(({ open, lacking }, index) => open - lost[index] < lacking);
}

/** Saw: a ship on `square` would have water at its corners, and leave `line` too few squares for its `count`. */
export function lineSqueeze(chart: Chart): Deduction | undefined {
  return first(chart.unknown(chart.board.cells), (cell) => {
    const line = starvedBy(chart, neighbours(cell, chart.board.side, CORNERS));
    if (!line) return undefined;
    const saw = { square: { cells: [cell] }, line: { houses: [line.house] }, count: { number: line.count } };
    return settling(chart, NOTHING, [cell], () => saw);
  });
}

function hemmedIn(chart: Chart): Squadron[] {
  return chart.possible().filter(({ berths }) => berths.length <= MOST_BERTHS);
}

/**
 * As `overlap`, once some berths are set aside. Saw also: in `rejected`, the water round the ship would leave one
 * of `lines` too few squares for its count.
 */
export function crowding(chart: Chart): Deduction | undefined {
  return first(hemmedIn(chart), (squadron) => {
    const all = squadron.berths;
    const starved = all.map(({ halo }) => starvedBy(chart, halo));
    const berths = all.filter((_, index) => !starved[index]);
    const saw = (): Saw => ({
      ...shipSeen(squadron, berths),
      rejected: { cells: squaresOf(all.filter((_, index) => starved[index])) },
      lines: { houses: [...new Set(starved.flatMap((line) => line?.house ?? []))] },
    });
    return agreement(chart, berths, saw, formOf(squadron));
  });
}

/**
 * As `overlap`, once some berths are set aside. Saw also: another ship, of `rivalLength` squares, lies somewhere in
 * `rivalBerths`; in `rejected`, this one would touch it, or take a line over its count with it, wherever it lay.
 */
export function rightOfWay(chart: Chart): Deduction | undefined {
  const squadrons = hemmedIn(chart);
  return first(squadrons, (squadron) =>
    first(squadrons, (rival) => {
      if (rival === squadron && rival.count === 1) return undefined;
      const berths = squadron.berths.filter((own) =>
        rival.berths.some((other) => chart.allowsBoth(own, other)),
      );
      const saw = (): Saw => ({
        ...shipSeen(squadron, berths),
        rejected: { cells: squaresOf(squadron.berths.filter((berth) => !berths.includes(berth))) },
        rivalLength: { number: rival.length },
        rivalBerths: { cells: squaresOf(rival.berths) },
      });
      return agreement(chart, berths, saw, formOf(squadron));
    }),
  );
}
