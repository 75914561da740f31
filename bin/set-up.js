// Lets npm's scripts work on a fresh clone: installs what is missing, then builds.
import { spawnSync } from "node:child_process";
import { isInstalled } from "./installed.js";
import { requireNode } from "./node-version.js";

const root = new URL("..", import.meta.url);

/** Standard output is left to the command that follows. */
function npm(args) {
  const { status } = spawnSync(`npm ${args}`, { cwd: root, shell: true, stdio: ["ignore", 2, 2] });
  if (status === 0) return;
  console.error(
    `sudoku-pack could not set itself up: "npm ${args}" failed. Mend what it reports, and run this again.`,
  );
  process.exit(1);
}

requireNode(12);
if (!isInstalled(root)) {
  // npm hands its own flags down, and `npm pack --dry-run` would otherwise install nothing.
  npm("ci --include=dev --ignore-scripts --no-dry-run --no-audit --no-fund");
}
npm("run --silent build");
