// Puzzles in other people's styles: cages with gaps, givens in a killer, paths that cross and share squares,
// some dots only, and any mix of rules. The clues are read off a solution, so there is always at least that one.
import { ALL_AROUND, cellName, neighbours, ORTHOGONAL, pairsApart } from "../../src/core/cell.ts";
import { DIGIT_SYMBOLS } from "../../src/core/digits.ts";
import type { Random } from "../../src/core/random.ts";
import { fill } from "../../src/editions/1/fill.ts";
import { variantsNamed } from "../../src/variants/catalogue.ts";
import { gridText } from "../../src/variants/grid-text.ts";
import { boardOf } from "../../src/variants/puzzle.ts";
import { puzzleOf } from "../../src/variants/record.ts";
import { specimen } from "./specimens.ts";

/** Writes clues that are true of one full grid. */
class Scribe {
  readonly size: number;
  readonly cells: number[];
  private readonly digits: Uint8Array;
  private readonly random: Random;

  constructor(digits: Uint8Array, random: Random) {
    this.size = Math.sqrt(digits.length);
    this.cells = [...digits.keys()];
    this.digits = digits;
    this.random = random;
  }

  names(cells: readonly number[]): string[] {
    return cells.map((cell) => cellName(cell, this.size));
  }

  some<T>(items: readonly T[], share: number): T[] {
    return items.filter(() => this.random.chance(share));
  }

  /** A random walk of up to `length` squares, for as long as `allows` its digits. */
  walk(start, length, steps, allows: (digits: number[], next: number) => boolean): number[] {
    const path = [start];
    while (path.length < length) {
      const onward = neighbours(path.at(-1), this.size, steps).filter(
        (next) => !path.includes(next) && allows(this.read([...path, next]), next),
      );
      if (onward.length === 0) break;
      path.push(this.random.pick(onward));
    }
    return path;
  }

  cages(allows: (digits: number[]) => boolean): number[][] {
    const taken = new Set<number>();
    const cages = this.random.shuffled(this.cells).flatMap((start) => {
      if (taken.has(start)) return [];
      const length = this.random.between(2, 4);
      const cage = this.walk(start, length, ORTHOGONAL, (digits, next) => !taken.has(next) && allows(digits));
      for (const cell of cage) taken.add(cell);
      return [cage];
    });
    return this.some(cages, this.random.pick([0.6, 0.9, 1]));
  }

  /** Some pairs of neighbours, each either way round, whose digits pass a test. */
  pairs(share: number, test: (a: number, b: number) => boolean): string[][] {
    return this.some(pairsApart(this.cells, this.size), share)
      .map((pair) => this.random.shuffled(pair))
      .filter(([a, b]) => test(this.digits[a], this.digits[b]))
      .map((pair) => this.names(pair));
  }

  read(cells: readonly number[]): number[] {
    return cells.map((cell) => this.digits[cell]);
  }
}

const sum = (digits) => digits.reduce((all, digit) => all + digit, 0);
const product = (digits) => digits.reduce((all, digit) => all * digit, 1);

function signed(digits: number[], random: Random) {
  if (digits.length === 1) return { op: "=", total: digits[0] };
  const [low, high] = [Math.min(...digits), Math.max(...digits)];
  const labels = [
    { op: "+", total: sum(digits) },
    { op: "*", total: product(digits) },
  ];
  if (digits.length === 2) labels.push({ op: "-", total: high - low });
  if (digits.length === 2 && high % low === 0) labels.push({ op: "/", total: high / low });
  return random.pick(labels);
}

const CLUES: Record<string, (scribe: Scribe, random: Random) => object> = {
  thermo: (scribe, random) => ({
    thermos: scribe
      .some(scribe.cells, 0.2)
      .map((bulb) =>
        scribe.walk(bulb, random.between(2, 7), ALL_AROUND, (digits) => digits.at(-2) < digits.at(-1)),
      )
      .filter((path) => path.length > 1)
      .map((path) => scribe.names(path)),
  }),
  arrow: (scribe) => ({
    arrows: scribe
      .some(scribe.cells, 0.4)
      .map((circle) => scribe.walk(circle, 6, ALL_AROUND, ([total, ...shaft]) => sum(shaft) <= total))
      .filter(([circle, ...shaft]) => sum(scribe.read(shaft)) === scribe.read([circle])[0])
      .map((path) => scribe.names(path)),
  }),
  "greater-than": (scribe) => ({ signs: scribe.pairs(0.8, (a, b) => a > b) }),
  kropki: (scribe, random) => {
    const allDotsGiven = random.chance(0.3);
    const share = allDotsGiven ? 1 : 0.6;
    // 1 beside 2 shows white here, which our own puzzles never do.
    const white = scribe.pairs(share, (a, b) => Math.abs(a - b) === 1);
    const black = scribe.pairs(share, (a, b) => (a === 2 * b || b === 2 * a) && a + b > 3);
    return { white, black, allDotsGiven };
  },
  "odd-even": (scribe) => {
    const marked = (parity) =>
      scribe.names(scribe.some(scribe.cells, 0.4).filter((cell) => scribe.read([cell])[0] % 2 === parity));
    return { odd: marked(1), even: marked(0) };
  },
  killer: (scribe) => ({
    cages: scribe
      .cages((digits) => new Set(digits).size === digits.length)
      .map((cells) => ({ cells: scribe.names(cells), total: sum(scribe.read(cells)) })),
  }),
  calcudoku: (scribe, random) => ({
    cages: scribe
      .cages(() => true)
      .map((cells) => ({ cells: scribe.names(cells), ...signed(scribe.read(cells), random) })),
  }),
};

/** Rules and sizes to try: each rule alone, and mixes that the generator never makes. */
export const MIXES: [string, number][] = [
  ["thermo", 6],
  ["arrow", 9],
  ["greater-than", 6],
  ["kropki", 8],
  ["odd-even", 6],
  ["killer", 6],
  ["killer", 9],
  ["calcudoku", 5],
  ["calcudoku", 7],
  ["jigsaw+killer", 6],
  ["diagonal+killer", 6],
  ["anti-knight+thermo", 6],
  ["diagonal+windoku", 9],
  ["calcudoku+diagonal", 5],
  ["calcudoku+jigsaw+odd-even", 6],
  ["arrow+greater-than+killer+kropki+odd-even+thermo", 6],
];

/** A record whose `solution` keeps its rules. With this share of squares given, it may have others too. */
export function foreignRecord(variant: string, size: number, given: number, random: Random) {
  const names = variant.split("+");
  const jigsaw = names.includes("jigsaw") ? specimen({ variant: "jigsaw", size }) : undefined;
  const clueSets = variantsNamed(variant).map((each) => ({
    variant: each,
    clues: each.name === "jigsaw" ? puzzleOf(jigsaw).clueSets[0].clues : undefined,
  }));
  const board = boardOf(size, clueSets);

  let digits = fill(board, random);
  for (let attempt = 0; !digits && attempt < 1_000; attempt++) digits = fill(board, random);
  if (!digits) throw new Error(`A ${variant} board would not fill.`);
  const scribe = new Scribe(digits, random);
  const clues = Object.assign({ ...jigsaw?.clues }, ...names.map((name) => CLUES[name]?.(scribe, random)));
  const solution = gridText(digits, board);
  const givens = solution.replace(/./g, (digit) => (random.chance(given) ? digit : "."));
  return { variant, size, givens, clues, solution };
}

/** The record with one more given, which is not the digit that its stated solution has there. */
export function withFalseGiven<R extends { size: number; givens: string; solution: string }>(
  record: R,
  random: Random,
): R {
  const { size, givens, solution } = record;
  const cell = random.pick([...givens].flatMap((given, at) => (given === "." ? [at] : [])));
  const digit = random.pick([...DIGIT_SYMBOLS.slice(0, size)].filter((each) => each !== solution[cell]));
  return { ...record, givens: givens.slice(0, cell) + digit + givens.slice(cell + 1) };
}
