// What only a real process shows: pipes, signals, the environment, and which packages get loaded.
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { expect, onTestFinished, test } from "vitest";
import { GRID } from "../../formats/samples.ts";
import { BIN } from "../../support/command.ts";
import { scratch } from "../../support/scratch.ts";

const ENDLESS = [BIN, "generate", "--count", "100000000", "--jobs", "1", "--quiet"];

test("a closed pipe ends the run quietly", async () => {
  const child = spawn(process.execPath, ENDLESS);
  const complaints = child.stderr.toArray();
  await once(child.stdout, "data");
  child.stdout.destroy();
  expect([(await once(child, "close"))[0], await complaints]).toEqual([0, []]);
});

/** Stands in for a proof that never ends: once some output is written, the event loop never turns again. */
const NEVER_YIELDS = `
  import fs from "node:fs";
  import { syncBuiltinESMExports } from "node:module";
  const { writeFileSync } = fs;
  fs.writeFileSync = (...args) => {
    writeFileSync(...args);
    fs.writeSync(1, "busy");
    for (;;);
  };
  syncBuiltinESMExports();`;

const posix = test.skipIf(process.platform === "win32");

posix.each(["SIGINT", "SIGTERM", "SIGKILL"])(
  "%s stops the work in hand, and leaves no debris",
  async (signal) => {
    const dir = scratch();
    const preload = ["--import", dir.write("busy.mjs", NEVER_YIELDS)];
    const child = spawn(process.execPath, [...preload, ...ENDLESS, "-o", dir.write("out.jsonl", "old")]);
    onTestFinished(() => child.kill("SIGKILL"));
    const complaints = child.stderr.toArray();
    await once(child.stdout, "data");
    child.kill(signal);
    expect([(await once(child, "close"))[1], await complaints, dir.list(), dir.read("out.jsonl")]).toEqual([
      signal,
      [],
      ["busy.mjs", "out.jsonl"],
      "old",
    ]);
  },
);

const INTERRUPTS_RENAME = `
  import fs from "node:fs";
  import { syncBuiltinESMExports } from "node:module";
  const { renameSync } = fs;
  fs.renameSync = (...args) => {
    process.kill(process.pid, "SIGINT");
    renameSync(...args);
  };
  syncBuiltinESMExports();`;

posix("Ctrl-C while files are taking their places waits until they all have", () => {
  const dir = scratch();
  const preload = ["--import", dir.write("press.mjs", INTERRUPTS_RENAME)];
  const args = [...preload, BIN, "-n", "1", "--key", "separate", "-o", dir.path("a.pdf")];
  expect([spawnSync(process.execPath, args).signal, dir.list()]).toEqual([
    "SIGINT",
    ["a.key.pdf", "a.pdf", "press.mjs"],
  ]);
});

test("a date's puzzles are the same in every time zone", () => {
  const [east, west] = ["Pacific/Kiritimati", "Pacific/Pago_Pago"].map((TZ) => {
    const args = [BIN, "daily", "--date", "2027-03-14", "--level", "easy", "--format", "jsonl"];
    return spawnSync(process.execPath, args, { env: { ...process.env, TZ }, encoding: "utf8" }).stdout;
  });
  expect(east).toContain('"date":"2027-03-14"');
  expect(west).toBe(east);
});

const DIST = new URL("../../../dist/", import.meta.url);
const CHUNKS = readdirSync(DIST).filter((file) => file.endsWith(".js"));

test.each(["generate -n 1 --format link", "check -"])("`%s` loads no heavy package", (line) => {
  const options = {
    input: GRID,
    env: { ...process.env, NODE_DEBUG: "esm" },
    encoding: "utf8",
    maxBuffer: 1e8,
  } as const;
  const { status, stderr } = spawnSync(process.execPath, [BIN, ...line.split(" ")], options);
  expect(status).toBe(0);
  const loaded = new Set(Array.from(stderr.matchAll(/dist\/([\w-]+\.js)/g), (match) => match[1]));
  const holders = (name) =>
    CHUNKS.filter((file) => readFileSync(new URL(file, DIST), "utf8").includes(`// node_modules/${name}/`));
  expect([...loaded]).toContain(holders("commander")[0]);
  for (const name of ["pdfkit", "fontkit", "yaml", "zod/v4/classic", "qrcode", "chalk"]) {
    expect(holders(name), name).not.toEqual([]);
    expect(holders(name).filter((file) => loaded.has(file))).toEqual([]);
  }
  expect(stderr).not.toMatch(/node_modules\/(@resvg|sharp)/);
});

test.skipIf(process.platform === "win32")(
  "a disk that fills leaves the old file whole, and no debris",
  () => {
    const dir = scratch();
    const args = [
      "-c",
      'ulimit -f 8 && exec "$@"',
      "sh",
      process.execPath,
      ...ENDLESS,
      "-o",
      dir.write("out", "old"),
    ];
    const { status, stderr } = spawnSync("sh", args, { encoding: "utf8" });
    expect([status, dir.list(), dir.read("out")]).toEqual([1, ["out"], "old"]);
    expect(stderr).toMatch(/^Error: Cannot write .*larger than this disk allows/);
  },
);

test.skipIf(process.platform !== "linux")(
  "under a limit on virtual memory, the advice that is given works",
  () => {
    const dir = scratch();
    const command = [process.execPath, BIN, "-n", "1", "-o", dir.path("a.pdf")];
    const limited = (NODE_OPTIONS) =>
      spawnSync("sh", ["-c", 'ulimit -v 4000000 && exec "$@"', "sh", ...command], {
        env: { ...process.env, NODE_OPTIONS },
        encoding: "utf8",
      });
    const first = limited("");
    // Later versions of Node see the limit for themselves.
    const advice =
      first.status === 0 ? "" : /^Error: This system limits.* NODE_OPTIONS=([\w-]+),/.exec(first.stderr)[1];
    expect([limited(advice).status, dir.list().includes("a.pdf")]).toEqual([0, true]);
  },
);
