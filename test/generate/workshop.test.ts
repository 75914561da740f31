// Worker threads can load only compiled code, so these tests use dist/, which `npm test` builds first.
import { afterEach, expect, test } from "vitest";
import { makePuzzles } from "../../dist/generate/make-puzzle.js";
import { planRun } from "../../dist/generate/plan.js";
import { Workshop } from "../../dist/generate/workshop.js";

const orderOf = (options) => planRun({ seed: "winter", ...options }).shares[0].order;

let workshop: Workshop;
let threadsStarted = 0;
const countThread = () => threadsStarted++;

function open(jobs, paybackMs) {
  threadsStarted = 0;
  process.on("worker", countThread);
  workshop = new Workshop(jobs, paybackMs);
}

afterEach(async () => {
  process.off("worker", countThread);
  await workshop.close();
});

async function made(order, first, count) {
  const puzzles = [];
  for await (const batch of workshop.make(order, first, count)) puzzles.push(...batch);
  return puzzles;
}

test("workers give the same records as one thread, in the same order", async () => {
  open(2, 0);
  for (const [options, count] of [
    [{ level: "medium" }, 60],
    [{ variant: "jigsaw+killer", level: "easy" }, 5],
    [{ variant: "calcudoku", level: "any" }, 8],
  ]) {
    const order = orderOf(options);
    expect(JSON.stringify(await made(order, 3, count))).toBe(JSON.stringify(makePuzzles(order, 3, count)));
  }
  expect(threadsStarted).toBe(2);
});

test.each([
  ["one job", 1, 0],
  ["work that would not repay them", 2, Number.POSITIVE_INFINITY],
])("no workers are started for %s", async (_, jobs, paybackMs) => {
  open(jobs, paybackMs);
  expect(await made(orderOf({}), 1, 10)).toHaveLength(10);
  expect(threadsStarted).toBe(0);
});

test("a run can be dropped while workers are busy, and the next is none the worse", async () => {
  open(2, 0);
  const order = orderOf({ size: 6, level: "easy" });
  let batches = 0;
  for await (const _ of workshop.make(order, 1, 1e9)) if (++batches === 3) break;
  expect(await made(order, 1, 10)).toEqual(makePuzzles(order, 1, 10));
  expect(threadsStarted).toBe(2);
});
