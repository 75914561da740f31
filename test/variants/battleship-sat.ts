// A second opinion on fleets. It reads only a record's JSON, and imports nothing from src/.
import Logic from "logic-solver";

export interface FleetClues {
  fleet: { length: number; digits?: string }[];
  rowCounts: number[];
  columnCounts: number[];
}

const upTo = (count: number) => Array.from({ length: count }, (_, index) => index);

/** Up to two ways to lay the fleet on a solved grid, each as its squares' indexes in reading order. */
export function satFleets({ fleet, rowCounts, columnCounts }: FleetClues, solution: string): number[][] {
  const size = rowCounts.length;
  const squares = upTo(size * size);
  const [rowOf, columnOf] = [(at: number) => Math.floor(at / size), (at: number) => at % size];
  const near = (a: number, b: number) =>
    Math.abs(rowOf(a) - rowOf(b)) <= 1 && Math.abs(columnOf(a) - columnOf(b)) <= 1;
  const hulls = [...new Set(fleet.map(({ length }) => length))].flatMap((length) =>
    squares.flatMap((at) => [
      ...(columnOf(at) + length <= size ? [upTo(length).map((i) => at + i)] : []),
      ...(length > 1 && rowOf(at) + length <= size ? [upTo(length).map((i) => at + i * size)] : []),
    ]),
  );
  const ship = (at: number) => `ship ${at}`;
  const used = (hull: number[]) => `hull ${hull}`;
  const solver = new Logic.Solver();
  const count = (names: string[], compare, total: number) =>
    solver.require(compare(Logic.sum(names), Logic.constantBits(total)));

  return Logic.disablingAssertions(() => {
    for (const hull of hulls) {
      for (const at of squares.filter((each) => hull.some((part) => near(each, part)))) {
        solver.require(Logic.implies(used(hull), hull.includes(at) ? ship(at) : Logic.not(ship(at))));
      }
    }
    for (const at of squares) {
      solver.require(Logic.or(Logic.not(ship(at)), hulls.filter((hull) => hull.includes(at)).map(used)));
    }
    for (const { length, digits } of new Map(fleet.map((each) => [JSON.stringify(each), each])).values()) {
      const suits = (hull: number[]) =>
        digits ? hull.map((at) => solution[at]).join("") === digits : hull.length === length;
      const alike = fleet.filter((other) => (digits ? other.digits === digits : other.length === length));
      count(hulls.filter(suits).map(used), Logic.greaterThanOrEqual, alike.length);
    }
    // Each length has its own number of hulls, whether they are listed with digits or not.
    for (const length of new Set(fleet.map((each) => each.length))) {
      const total = fleet.filter((each) => each.length === length).length;
      count(hulls.filter((hull) => hull.length === length).map(used), Logic.equalBits, total);
    }
    for (const line of upTo(size)) {
      count(squares.filter((at) => rowOf(at) === line).map(ship), Logic.equalBits, rowCounts[line]);
      count(squares.filter((at) => columnOf(at) === line).map(ship), Logic.equalBits, columnCounts[line]);
    }

    const found: number[][] = [];
    while (found.length < 2) {
      const model = solver.solve();
      if (!model) break;
      found.push(squares.filter((at) => model.evaluate(ship(at))));
      solver.forbid(Logic.and(found[found.length - 1].map(ship)));
    }
    return found;
  });
}
