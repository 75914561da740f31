// How soon the preview shows a 200-page book, and a change to it, in Chromium; beside the time that `book` takes.
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Page } from "playwright-core";
import { launchChromium, previewCommand } from "../test/browser/chromium.ts";
import { heading, ours, row, verdict } from "./measure.ts";

const RUNS = Number(process.argv[2] ?? 3);
const RECIPE = `title: Winter Sudoku
seed: bench
edition: 2
printer: kdp
paper: 6x9
sections:
  - { title: Classic, level: easy..expert, count: 200, perPage: 2 }
  - { title: Killer, variant: killer, level: medium, count: 40, perPage: 1 }
`;
/** Each is added to those before it. */
const EDITS = {
  "A change of wording": "subtitle: For long evenings\n",
  "A change of style": "template: plain\n",
};

/** The milliseconds until both of a spread's new pictures are decoded and in the page. */
async function timeToShow(page: Page, act: () => unknown): Promise<number> {
  const old = await page.evaluate(`document.querySelector("#stage img")?.src ?? ""`);
  const started = performance.now();
  await act();
  await page.evaluate(`new Promise((done) => {
    const look = () => {
      const images = document.querySelectorAll("#stage img");
      if (images.length === 2 && images[0].src !== ${JSON.stringify(old)} && images[0].naturalWidth) done();
    };
    new MutationObserver(look).observe(document.body, { childList: true, subtree: true });
    look();
  })`);
  return performance.now() - started;
}

const browser = await launchChromium();
const folder = mkdtempSync(join(tmpdir(), "sudoku-pack-bench-"));
const recipe = join(folder, "book.yaml");
const times = new Map<string, number[]>();
const note = (name: string, ms: number): unknown => times.set(name, [...(times.get(name) ?? []), ms]);
let pages = "";
try {
  for (let run = 0; run < RUNS; run++) {
    writeFileSync(recipe, RECIPE);
    note("`book`", ours("book --jobs 1", recipe).wallMs);
    const page = await browser.newPage({ viewport: { width: 1366, height: 768 } });
    let preview: Awaited<ReturnType<typeof previewCommand>> | undefined;
    try {
      const start = async (): Promise<void> => {
        preview = await previewCommand(recipe, "--jobs", "1");
        await page.goto(`${preview.url}#1/interior/20`);
      };
      note("The first spread", await timeToShow(page, start));
      pages = await page.locator("#figures b").first().innerText();
      let text = RECIPE;
      for (const [name, edit] of Object.entries(EDITS)) {
        // The time that it takes to type.
        await page.waitForTimeout(3_000);
        text += edit;
        note(name, await timeToShow(page, () => writeFileSync(recipe, text)));
      }
    } finally {
      await page.close();
      await preview?.close();
    }
  }
} finally {
  await browser.close();
  rmSync(folder, { recursive: true });
}

heading(`A book of ${pages} pages`, "Median ms", "Share of `book`", "Target", "");
const [[name, book], ...rest] = Array.from(
  times,
  ([each, all]) => [each, all.sort((a, b) => a - b)[RUNS >> 1]] as const,
);
row(name, book, "", "", "");
for (const [each, ms] of rest) {
  const most = each in EDITS ? 0.25 : 1;
  row(each, ms, ms / book, `under ${most}`, verdict(ms / book < most));
}
