// What passes between the command and a shell or terminal.
import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { expect, onTestFinished, test } from "vitest";
import { withListsJoined } from "../../src/cli/lists.ts";
import { GRID } from "../formats/samples.ts";
import { scratch } from "../support/scratch.ts";
import { cli, jsonLines } from "./run-cli.ts";

const BIN = fileURLToPath(new URL("../../bin/sudoku-pack.js", import.meta.url));
const onUnix = test.skipIf(process.platform === "win32");

onUnix.each([
  "-n 1 -o -",
  "generate -n 20",
  "list --json",
  "pack --help",
  "init -o -",
  `explain ${GRID} --all-steps`,
])("`%s` fails if standard output takes only part of it", (args) => {
  const script = `ulimit -f 1; "$0" "$1" ${args} > "$2"`;
  const { status, stderr } = spawnSync("sh", ["-c", script, process.execPath, BIN, scratch().path("out")], {
    encoding: "utf8",
  });
  expect([status, stderr]).toEqual([1, expect.stringContaining("Cannot write standard output")]);
});

onUnix("control characters in titles, file names and flags never reach a terminal", async () => {
  const dir = scratch();
  const nasty = "a\u001b[2J\u0007\u009b\r\u202eb";
  const record = { variant: "classic", size: 9, givens: GRID, title: nasty, level: "evil" };
  const file = dir.write(`${nasty}.jsonl`, JSON.stringify(record));
  const { isTTY } = process.stdout;
  onTestFinished(() => void Object.assign(process.stdout, { isTTY }));
  process.stdout.isTTY = true;
  const runs = [
    ["check", file],
    ["check", file, "--json"],
    ["check", `${file}.missing`],
    ["render", file, "--format", "csv"],
    ["render", file, "--format", "jsonl"],
    ["generate", "-n", "1", "-o", dir.path(`${nasty}.out`)],
    [`--${nasty}`],
  ];
  for (const args of runs) {
    const { out, err } = await cli(...args);
    expect(out + err, args[0]).toContain("\\u001b[2J");
    expect((out + err).replaceAll(/\r?\n/g, ""), args[0]).not.toMatch(/[\p{Cc}\u202e]/u);
  }
  expect(jsonLines((await cli("check", file, "--json")).out)[0].file).toBe(file);
});

test.each([
  [["--level", "easy hard"]],
  [["--level", "easy", "hard"]],
  [["--level=easy", "hard"]],
  [["--level", "easy - easy hard"]],
])("%j is the list that PowerShell was given", async (level) => {
  const rest = ["--seed", "ps", "-n", "2", "--size", "6"];
  const wanted = await cli("generate", "--level", "easy,hard", ...rest);
  expect(jsonLines(wanted.out).map((record) => record.level)).toEqual(["easy", "hard"]);
  expect(await cli("generate", ...level, ...rest)).toEqual(wanted);
});

test("a list of files may be one word, and a name may still hold a space", async () => {
  const dir = scratch();
  const made = async (...flags) => (await cli("generate", "--seed", "ps", "-n", "2", ...flags)).out;
  const [first, second] = (await made()).split("\n");
  const [a, b] = [dir.write("a.jsonl", first), dir.write("b.jsonl", second)];
  const wanted = await made("--avoid", a, b);
  expect(wanted).toMatch(/givens/);
  expect([wanted.includes(first), wanted.includes(second)]).toEqual([false, false]);
  for (const list of [`${a},${b}`, `${a} ${b}`, dir.write("a b.jsonl", `${first}\n${second}`)])
    expect(await made("--avoid", list)).toBe(wanted);
});

test("a file after a list is not part of it", () => {
  const words = withListsJoined(["render", "--caption", "level", "timer", "my.txt", "-"]);
  expect(words).toEqual(["render", "--caption", "level timer", "my.txt", "-"]);
});
