import { spawnSync } from "node:child_process";
import { existsSync, mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

export interface Cost {
  /** User and system time of the whole process, on all its threads. */
  readonly cpuMs: number;
  readonly wallMs: number;
  readonly peakMb: number;
}

const BIN = fileURLToPath(new URL("../bin/sudoku-pack.js", import.meta.url));

/** Loaded into a Node process, this reports what it used as its last act. */
const REPORTER = `data:text/javascript,${encodeURIComponent(`
  import { writeSync } from "node:fs";
  import { isMainThread } from "node:worker_threads";
  if (isMainThread) process.on("exit", () => writeSync(3, JSON.stringify(process.resourceUsage())));
`)}`;

/** Runs Node with these arguments, throwing its output away. */
export function node(...args: string[]): Cost {
  const started = performance.now();
  const { status, output } = spawnSync(process.execPath, ["--import", REPORTER, ...args], {
    stdio: ["ignore", "ignore", "pipe", "pipe"],
    encoding: "utf8",
  });
  const wallMs = performance.now() - started;
  if (status !== 0) throw new Error(`${args.join(" ")} failed: ${output[2]}`);
  const used: NodeJS.ResourceUsage = JSON.parse(output[3] ?? "");
  return { cpuMs: (used.userCPUTime + used.systemCPUTime) / 1000, wallMs, peakMb: used.maxRSS / 1024 };
}

/** Runs the built `sudoku-pack`. `flags` holds no paths, and so can be split at its spaces. */
export function ours(flags: string, ...more: string[]): Cost {
  return node(BIN, ...flags.split(" "), ...more);
}

/** Runs `book`, and then deletes its records, so that every run is a first one. */
export function newBook(recipe: string, ...flags: string[]): Cost {
  const cost = ours("book", recipe, ...flags);
  const folder = dirname(recipe);
  for (const name of readdirSync(folder)) if (name.endsWith(".puzzles.jsonl")) rmSync(join(folder, name));
  return cost;
}

/** Debian installs the games outside the usual path. */
const PEER_PATH = [process.env.PATH, "/usr/games"].join(delimiter);

export function isInstalled(program: string): boolean {
  return PEER_PATH.split(delimiter).some((folder) => existsSync(join(folder, program)));
}

/** The CPU time, in milliseconds, of a shell command that runs other people's programs. */
export function peer(command: string, cwd?: string): number {
  const { status, stdout, stderr } = spawnSync("sh", ["-c", `{ ${command}; } >/dev/null && times`], {
    cwd,
    env: { ...process.env, PATH: PEER_PATH },
    encoding: "utf8",
  });
  if (status !== 0) throw new Error(`${command} failed: ${stderr}`);
  const times = [...stdout.matchAll(/(\d+)m([\d.]+)s/g)];
  return times.reduce(
    (sum, [, minutes, seconds]) => sum + 60_000 * Number(minutes) + 1000 * Number(seconds),
    0,
  );
}

/** Measures something several times, and keeps the run whose figure is in the middle. */
export function middleOf<T>(runs: number, measure: () => T, figureOf: (run: T) => number): T {
  return Array.from({ length: runs }, measure).sort((a, b) => figureOf(a) - figureOf(b))[runs >> 1];
}

export function inScratchFolder<T>(work: (folder: string) => T): T {
  const folder = mkdtempSync(join(tmpdir(), "sudoku-pack-bench-"));
  try {
    return work(folder);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** Prints a row of a Markdown table as soon as it is measured, so that it can go straight into the docs. */
export function row(...cells: readonly (string | number)[]): void {
  const shown = cells.map((cell) => (typeof cell === "number" ? String(Number(cell.toPrecision(3))) : cell));
  console.log(`| ${shown.join(" | ")} |`);
}

export function heading(...titles: readonly string[]): void {
  console.log();
  row(...titles);
  row(...titles.map(() => "---"));
}

export function verdict(met: boolean): string {
  return met ? "met" : "MISSED";
}
