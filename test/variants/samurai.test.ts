import { describe, expect, test } from "vitest";
import { variantsNamed } from "../../src/variants/catalogue.ts";
import { puzzleOf } from "../../src/variants/record.ts";
import { grade, prove } from "../../src/variants/verdicts.ts";
import { satSolutions, satVerdict } from "../support/sat.ts";
import { specimen } from "./specimens.ts";

const CORNERS = [0, 12, 6 * 21 + 6, 12 * 21, 12 * 21 + 12];

const gridAt = (corner: number, givens: string) =>
  Array.from({ length: 9 }, (_, row) => givens.slice(corner + row * 21, corner + row * 21 + 9)).join("");

const easy = () => specimen({ variant: "samurai", level: "easy" });

test("the board has 369 squares, and 41 boxes numbered in reading order", () => {
  const { board } = puzzleOf(easy());
  const boxes = board.houses.filter(({ kind }) => kind === "box");
  expect(board.cells).toHaveLength(369);
  expect(board.houses).toHaveLength(90 + 41);
  expect(boxes.map(({ number }) => number)).toEqual(Array.from({ length: 41 }, (_, i) => i + 1));
  const corners = boxes.map(({ cells }) => cells[0]);
  expect(corners).toEqual(corners.toSorted((a, b) => a - b));
  expect(board.cells.filter((cell) => board.housesOf[cell].length === 5)).toHaveLength(36);
});

describe.each(["easy", "medium", "hard", "expert"])("a %s samurai", (level) => {
  const record = specimen({ variant: "samurai", level });

  test("has one solution by SAT, though no grid has on its own", () => {
    expect(satSolutions(record)).toEqual([record.solution]);
    for (const corner of CORNERS) {
      expect(satVerdict({ variant: "classic", size: 9, givens: gridAt(corner, record.givens) })).toBe(
        "multiple",
      );
    }
  });

  test("is symmetric, and is solved at its level with no false step", () => {
    const pattern = [...record.givens.replace(/\d/g, "x")];
    expect(pattern).toEqual(pattern.toReversed());
    const truth = (cell: number) => Number(record.solution[cell]);
    const { finished, hardest } = grade(puzzleOf(record), "extreme", ({ place, strike }) => {
      expect(place.filter(({ cell, digit }) => digit !== truth(cell))).toEqual([]);
      expect(strike.filter(({ cell, digits }) => digits & (1 << (truth(cell) - 1)))).toEqual([]);
    });
    expect([finished, hardest.level]).toEqual([true, level]);
  });
});

test("a corner grid with no givens of its own has several solutions", () => {
  const record = easy();
  const givens = record.givens.replace(/\d/g, (digit, cell) =>
    cell % 21 < 9 && cell < 9 * 21 ? "." : digit,
  );
  expect(prove(puzzleOf({ ...record, givens })).verdict).toBe("multiple");
});

test("it comes in one size, and takes no rule written for a single grid", () => {
  expect(() => puzzleOf({ ...easy(), size: 6 })).toThrow(/should be 9 for samurai/);
  expect(() => variantsNamed("samurai+diagonal")).toThrow(/cannot share a grid/);
  expect(() => variantsNamed("samurai+battleship")).toThrow(/cannot share a grid/);
});
