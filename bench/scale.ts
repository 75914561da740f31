// How time and memory grow with the job, what a second thread buys, and what starting up costs.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { type Cost, heading, inScratchFolder, middleOf, node, ours, row, verdict } from "./measure.ts";

function atMost(what: string, value: number, limit: number): void {
  row(what, value, `at most ${limit}`, verdict(value <= limit));
}

/** Short runs are at the mercy of the machine's other work, so the quickest of several counts. */
function quickest(run: () => Cost): number {
  return Math.min(...Array.from({ length: 7 }, () => run().wallMs));
}

const SERIES = "title: Series\nseed: bench\nvolumes: 10\nsections: [{ level: easy..hard, count: 300 }]\n";

heading("Measure", "Result", "Target", "");
inScratchFolder((folder) => {
  const pack = (flags: string): Cost =>
    ours(`pack --seed bench ${flags}`.trim(), "-o", join(folder, "pack.pdf"));
  const thousand = pack("--count 1000");
  const tenThousand = pack("--count 10000");
  atMost("1,000 puzzles and key, peak MB", thousand.peakMb, 250);
  atMost("10,000 puzzles and key, peak MB", tenThousand.peakMb, 200);
  atMost("10,000 puzzles against 1,000, time", tenThousand.wallMs / thousand.wallMs, 11);

  const hinted = pack("--count 10000 --hints --qr --jobs 1");
  atMost("10,000 puzzles with hints and QR codes, peak MB", hinted.peakMb, 250);

  const recipe = join(folder, "series.yaml");
  writeFileSync(recipe, SERIES);
  atMost("Ten volumes of 300, peak MB", ours("book", recipe, "--out", folder).peakMb, 300);

  const startUp = quickest(() => node("--input-type=module", "--eval", 'import "pdfkit"'));
  atMost(
    "The default pack against starting Node and importing pdfkit, time",
    quickest(() => pack("")) / startUp,
    2.5,
  );
});

const generate = (flags: string): Cost => ours(`generate --seed bench ${flags}`);
const killersMs = (jobs: number): number =>
  generate(`--variant killer --level hard --count 5000 --jobs ${jobs}`).wallMs;
const speedUp = middleOf(5, () => killersMs(1) / killersMs(2), Number);
row("Two jobs against one on 5,000 hard killers, speed", speedUp, "at least 1.7", verdict(speedUp >= 1.7));
const small =
  quickest(() => generate("--count 100 --jobs 2")) / quickest(() => generate("--count 100 --jobs 1"));
atMost("Two jobs against one on 100 puzzles, time", small, 1.1);

const onTwo = generate("--count 1000000 --jobs 2");
atMost("Streaming a million puzzles with two jobs, peak MB", onTwo.peakMb, 200);

// On one thread, since each worker's heap settles at a size of its own, which would hide the fingerprints.
const [tenth, million] = [100_000, 1_000_000].map(
  (count) => generate(`--count ${count} --format line --jobs 1`).peakMb,
);
row("Streaming a million puzzles on one thread, peak MB", million, "", "");
atMost("Growth from 100,000 to a million, bytes a puzzle", ((million - tenth) * 2 ** 20) / 900_000, 64);
