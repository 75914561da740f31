// A second opinion on how many solutions a puzzle has. It reads only a record's JSON and imports
// nothing from src/, so a rule misunderstood there is not misunderstood here in the same way.
// The clauses go straight to the package's MiniSat, as its formula layer costs several times the solving.
import MiniSat from "logic-solver/minisat_wrapper.js";

/** A variable's number, negated for "is false". */
export type Literal = number;

type Cage = { cells: string[]; total: number; op?: string };

interface Clues {
  regions?: string;
  cages?: Cage[];
  thermos?: string[][];
  arrows?: string[][];
  signs?: string[][];
  white?: string[][];
  black?: string[][];
  allDotsGiven?: boolean;
  odd?: string[];
  even?: string[];
}

export interface SatRecord {
  readonly variant: string;
  readonly size: number;
  readonly givens: string;
  readonly clues?: object;
}

const SYMBOLS = "123456789ABCDEFG";
const BOX_WIDTHS = { 4: 2, 6: 3, 8: 4, 9: 3, 12: 4, 16: 4 };
const SAMURAI_CORNERS = [
  [1, 1],
  [1, 13],
  [7, 7],
  [13, 1],
  [13, 13],
];

const upTo = (count: number): number[] => Array.from({ length: count }, (_, index) => index + 1);

function rectangle(top: number, left: number, height: number, width: number): string[] {
  return upTo(height).flatMap((row) => upTo(width).map((column) => `r${top + row - 1}c${left + column - 1}`));
}

/** Clauses over numbered variables. */
export class Formula {
  private readonly solver = new MiniSat();
  private variables = 0;

  variable(): Literal {
    this.solver.ensureVar(++this.variables);
    return this.variables;
  }

  /** At least one of these holds. */
  some(literals: readonly Literal[]): void {
    this.solver.addClause(literals);
  }

  exactlyOne(literals: readonly Literal[]): void {
    this.some(literals);
    for (let i = 0; i < literals.length; i++) {
      for (let j = 0; j < i; j++) this.some([-literals[i], -literals[j]]);
    }
  }

  /** Up to `limit` models that differ in these variables, each as the set of those that are true. */
  models(variables: readonly Literal[], limit: number): Set<Literal>[] {
    const found: Set<Literal>[] = [];
    while (found.length < limit && this.solver.solve()) {
      const model = this.solver.getSolution();
      const holds = new Set(variables.filter((variable) => model[variable]));
      found.push(holds);
      this.some(variables.map((variable) => (holds.has(variable) ? -variable : variable)));
    }
    return found;
  }
}

/** A canvas of squares, named as in records, that each hold one digit. */
class Canvas extends Formula {
  readonly size: number;
  readonly side: number;
  readonly digits: number[];
  /** Every square of the canvas in reading order, on the board or not. */
  readonly squares: string[];
  private readonly choices = new Map<string, Literal[]>();

  constructor({ size, givens }: SatRecord) {
    super();
    this.size = size;
    this.side = Math.sqrt(givens.length);
    this.digits = upTo(size);
    this.squares = rectangle(1, 1, this.side, this.side);
    this.squares.forEach((square, index) => {
      if (givens[index] === "#") return;
      const choices = this.digits.map(() => this.variable());
      this.choices.set(square, choices);
      this.exactlyOne(choices);
      if (givens[index] !== ".") this.some([this.is(square, SYMBOLS.indexOf(givens[index]) + 1)]);
    });
  }

  is(square: string, digit: number): Literal {
    const literal = this.choices.get(square)?.[digit - 1];
    if (!literal) throw new Error(`There is no ${digit} in ${square}.`);
    return literal;
  }

  house(squares: readonly string[]): void {
    for (const digit of this.digits) this.exactlyOne(squares.map((square) => this.is(square, digit)));
  }

  restrict(square: string, allows: (digit: number) => boolean): void {
    this.some(this.digits.filter(allows).map((digit) => this.is(square, digit)));
  }

  relate([a, b]: readonly string[], allows: (first: number, second: number) => boolean): void {
    for (const digit of this.digits) {
      const seconds = this.digits.filter((other) => allows(digit, other));
      const firsts = this.digits.filter((other) => allows(other, digit));
      this.some([-this.is(a, digit), ...seconds.map((other) => this.is(b, other))]);
      this.some([-this.is(b, digit), ...firsts.map((other) => this.is(a, other))]);
    }
  }

  /** Every two squares that are one of these steps apart. */
  apart(steps: readonly number[][]): string[][] {
    return upTo(this.side)
      .flatMap((row) => upTo(this.side).map((column) => [row, column]))
      .flatMap(([row, column]) =>
        steps.map(([down, right]) => [`r${row}c${column}`, `r${row + down}c${column + right}`]),
      )
      .filter((pair) => pair.every((square) => this.choices.has(square)));
  }

  /** Starting from `start`, taking each square's digit away from what is left ends on `end`. */
  countDown(squares: readonly string[], start: number, end: number, take: Take): void {
    const known = new Map<string, Literal | undefined>();
    // "This much is left before this square"; undefined where the end cannot be reached from there.
    const state = (index: number, left: number): Literal | undefined => {
      if (!Number.isInteger(left) || left < end) return undefined;
      if (index === squares.length) return left === end ? this.variable() : undefined;
      const key = `${index} ${left}`;
      if (known.has(key)) return known.get(key);
      const onward = this.digits.map((digit) => state(index + 1, take(left, digit, index)));
      const here = onward.some(Boolean) ? this.variable() : undefined;
      known.set(key, here);
      if (!here) return undefined;
      onward.forEach((next, at) => {
        this.some([-here, -this.is(squares[index], at + 1), ...(next ? [next] : [])]);
      });
      return here;
    };
    const first = state(0, start);
    this.some(first ? [first] : []);
  }

  solutions(limit: number): string[] {
    return this.models([...this.choices.values()].flat(), limit).map((holds) =>
      this.squares
        .map((square) => this.choices.get(square)?.findIndex((choice) => holds.has(choice)))
        .map((index) => (index === undefined ? "#" : SYMBOLS[index]))
        .join(""),
    );
  }
}

type Take = (left: number, digit: number, index: number) => number;

/** Every set of `count` digits, none above `highest`, that adds up to `total`. */
function combinations(count: number, total: number, highest: number): number[][] {
  if (count === 0) return total === 0 ? [[]] : [];
  return upTo(Math.min(highest, total)).flatMap((top) =>
    combinations(count - 1, total - top, top - 1).map((rest) => [top, ...rest]),
  );
}

function killerCage(canvas: Canvas, { cells, total }: Cage): void {
  const used = canvas.digits.map((digit) => {
    const unused = canvas.variable();
    canvas.exactlyOne([unused, ...cells.map((square) => canvas.is(square, digit))]);
    return -unused;
  });
  const sets = combinations(cells.length, total, canvas.size);
  const chosen = sets.map(() => canvas.variable());
  canvas.some(chosen);
  for (const digit of canvas.digits) {
    const holding = chosen.filter((_, index) => sets[index].includes(digit));
    for (const set of holding) canvas.some([-set, used[digit - 1]]);
    canvas.some([-used[digit - 1], ...holding]);
  }
}

function calcudokuCage(canvas: Canvas, { cells, total, op }: Cage): void {
  if (op === "-") canvas.relate(cells, (a, b) => Math.abs(a - b) === total);
  else if (op === "/") canvas.relate(cells, (a, b) => a === b * total || b === a * total);
  else if (op === "*") canvas.countDown(cells, total, 1, (left, digit) => left / digit);
  else canvas.countDown(cells, total, 0, (left, digit) => left - digit);
}

function kropki(canvas: Canvas, { white = [], black = [], allDotsGiven = true }: Clues): void {
  const consecutive = (a: number, b: number): boolean => Math.abs(a - b) === 1;
  const double = (a: number, b: number): boolean => a === 2 * b || b === 2 * a;
  for (const pair of white) canvas.relate(pair, consecutive);
  for (const pair of black) canvas.relate(pair, double);
  if (!allDotsGiven) return;
  const dotted = new Set([...white, ...black].flatMap(([a, b]) => [`${a} ${b}`, `${b} ${a}`]));
  const sideBySide = canvas.apart([
    [0, 1],
    [1, 0],
  ]);
  for (const pair of sideBySide) {
    if (!dotted.has(pair.join(" "))) canvas.relate(pair, (a, b) => !consecutive(a, b) && !double(a, b));
  }
}

function oddEven(canvas: Canvas, { odd = [], even = [] }: Clues): void {
  for (const square of odd) canvas.restrict(square, (digit) => digit % 2 === 1);
  for (const square of even) canvas.restrict(square, (digit) => digit % 2 === 0);
}

/** What each variant asks of the digits, beyond rows, columns and boxes. */
const RULES: Record<string, (canvas: Canvas, clues: Clues) => void> = {
  classic() {},
  samurai() {},
  // The fleet says nothing about the digits.
  battleship() {},
  jigsaw(canvas, { regions = "" }) {
    for (const letter of new Set(regions))
      canvas.house(canvas.squares.filter((_, at) => regions[at] === letter));
  },
  diagonal(canvas) {
    canvas.house(canvas.digits.map((row) => `r${row}c${row}`));
    canvas.house(canvas.digits.map((row) => `r${row}c${canvas.size + 1 - row}`));
  },
  windoku(canvas) {
    for (const top of [2, 6]) for (const left of [2, 6]) canvas.house(rectangle(top, left, 3, 3));
  },
  "anti-knight"(canvas) {
    const moves = [1, 2].flatMap((down) => [down - 3, 3 - down].map((right) => [down, right]));
    for (const [a, b] of canvas.apart(moves)) {
      for (const digit of canvas.digits) canvas.some([-canvas.is(a, digit), -canvas.is(b, digit)]);
    }
  },
  thermo(canvas, { thermos = [] }) {
    for (const path of thermos) {
      for (let at = 1; at < path.length; at++) canvas.relate([path[at - 1], path[at]], (a, b) => a < b);
    }
  },
  arrow(canvas, { arrows = [] }) {
    // The circle puts its digit in, and the shaft takes it all out again.
    for (const path of arrows) canvas.countDown(path, 0, 0, (left, digit, at) => (at ? left - digit : digit));
  },
  "greater-than"(canvas, { signs = [] }) {
    for (const pair of signs) canvas.relate(pair, (a, b) => a > b);
  },
  kropki,
  "odd-even": oddEven,
  "odd-even-full": oddEven,
  killer(canvas, { cages = [] }) {
    for (const cage of cages) killerCage(canvas, cage);
  },
  calcudoku(canvas, { cages = [] }) {
    for (const cage of cages) calcudokuCage(canvas, cage);
  },
};

function addGrid(canvas: Canvas, top: number, left: number, boxed: boolean): void {
  const { size } = canvas;
  for (let line = 0; line < size; line++) {
    canvas.house(rectangle(top + line, left, 1, size));
    canvas.house(rectangle(top, left + line, size, 1));
  }
  if (!boxed) return;
  const width = BOX_WIDTHS[size];
  const height = size / width;
  for (let row = 0; row < size; row += height) {
    for (let column = 0; column < size; column += width) {
      canvas.house(rectangle(top + row, left + column, height, width));
    }
  }
}

/** Up to `limit` of a record's solutions, written as a record writes them. */
export function satSolutions(record: SatRecord, limit = 2): string[] {
  const names = record.variant.split("+");
  const canvas = new Canvas(record);
  const boxed = !names.includes("jigsaw") && !names.includes("calcudoku");
  for (const [top, left] of names.includes("samurai") ? SAMURAI_CORNERS : [[1, 1]]) {
    addGrid(canvas, top, left, boxed);
  }
  for (const name of names) {
    if (!RULES[name]) throw new Error(`There is no SAT encoding of ${name}.`);
    RULES[name](canvas, record.clues ?? {});
  }
  return canvas.solutions(limit);
}

export function satVerdict(record: SatRecord): "none" | "unique" | "multiple" {
  return (["none", "unique", "multiple"] as const)[satSolutions(record).length];
}
