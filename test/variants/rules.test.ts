// Each rule is written twice for machines: as constraints for the search, and as a plain check for the gate.
// On a 4×4 every grid can be tried, so both are held to exactly the grids that SAT allows.
import { expect, test } from "vitest";
import { gridText, parseGrid } from "../../src/variants/grid-text.ts";
import { puzzleOf } from "../../src/variants/record.ts";
import { keepsRules, prove } from "../../src/variants/verdicts.ts";
import { satSolutions } from "../support/sat.ts";

const EMPTY = { size: 4, givens: ".".repeat(16) };
const ALL = 1_000;
const LATIN_SQUARES = satSolutions({ ...EMPTY, variant: "calcudoku" }, ALL);

const squares = (names) => names.split(" ");
/** Its ends share no house, so only a clue can forbid them the same digit. */
const CORNER = squares("r2c2 r2c3 r3c3");
const PAIR = squares("r1c2 r1c3");

test.each([
  ["classic", {}],
  ["jigsaw", { regions: "AAABABBBCCDDCCDD" }],
  ["diagonal", {}],
  ["anti-knight", {}],
  ["thermo", { thermos: [CORNER] }],
  ["thermo", { thermos: [squares("r2c2 r3c3")] }],
  ["arrow", { arrows: [squares("r2c1 r2c2 r3c3")] }],
  ["greater-than", { signs: [PAIR] }],
  ["kropki", { white: [PAIR], black: [squares("r2c1 r3c1")], allDotsGiven: false }],
  [
    "kropki",
    {
      white: ["r1c2 r1c3", "r1c3 r1c4", "r2c1 r2c2", "r3c3 r3c4", "r4c1 r4c2", "r4c2 r4c3"]
        .concat("r2c1 r3c1", "r2c4 r3c4", "r1c1 r1c2")
        .map(squares),
      black: ["r2c3 r2c4", "r3c1 r3c2", "r4c3 r4c4", "r1c2 r2c2", "r1c4 r2c4", "r3c1 r4c1", "r3c3 r4c3"].map(
        squares,
      ),
    },
  ],
  ["odd-even", { odd: ["r1c1"], even: ["r3c2"] }],
  ["killer", { cages: [{ cells: CORNER, total: 7 }] }],
  ["calcudoku", { cages: [{ cells: CORNER, total: 7, op: "+" }] }],
  ["calcudoku", { cages: [{ cells: CORNER, total: 12, op: "*" }] }],
  ["calcudoku", { cages: [{ cells: PAIR, total: 2, op: "-" }] }],
  ["calcudoku", { cages: [{ cells: PAIR, total: 2, op: "/" }] }],
  ["calcudoku", { cages: [{ cells: ["r4c4"], total: 3, op: "=" }] }],
])("%s allows the same grids to SAT, the search and the plain check (%#)", (variant, clues) => {
  const record = { ...EMPTY, variant, clues };
  const puzzle = puzzleOf(record);
  const expected = satSolutions(record, ALL).sort();
  expect(expected.length).toBeGreaterThan(0);
  expect(expected.length).toBeLessThan(LATIN_SQUARES.length);

  const searched = prove(puzzle, ALL).answers.map(({ solution }) => gridText(solution, puzzle.board));
  const checked = LATIN_SQUARES.filter((grid) =>
    keepsRules(puzzle, parseGrid(grid, puzzle.board, "solution")),
  );
  expect(searched.sort()).toEqual(expected);
  expect(checked.sort()).toEqual(expected);
});

test("the plain check wants a full grid that keeps the givens", () => {
  const puzzle = puzzleOf({ variant: "classic", size: 4, givens: "1..............." });
  const grids = ["1234341221434321", "2134342112434312", "123434122143432."];
  const kept = grids.map((grid) => keepsRules(puzzle, parseGrid(grid, puzzle.board, "solution")));
  expect(kept).toEqual([true, false, false]);
});
