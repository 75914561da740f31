// A second opinion on how many solutions a puzzle has. It reads only a record's JSON, and the rules come from
// fixtures that import nothing from src/, so a rule misunderstood there is not misunderstood here in the same way.
import { fixtureOf } from "../variants/fixture-of.ts";
import { Canvas, rectangle, type SatRecord } from "./sat-canvas.ts";

const BOX_WIDTHS = { 4: 2, 6: 3, 8: 4, 9: 3, 12: 4, 16: 4 };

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
  const fixtures = record.variant.split("+").map(fixtureOf);
  const canvas = new Canvas(record);
  const boxed = !fixtures.some(({ boxless }) => boxless);
  for (const [top, left] of fixtures.find(({ grids }) => grids)?.grids ?? [[1, 1]]) {
    addGrid(canvas, top, left, boxed);
  }
  for (const fixture of fixtures) fixture.sat(canvas, record.clues ?? {});
  return canvas.solutions(limit);
}

export function satVerdict(record: SatRecord): "none" | "unique" | "multiple" {
  return (["none", "unique", "multiple"] as const)[satSolutions(record).length];
}
