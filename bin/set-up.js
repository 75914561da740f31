// Lets `npm start` and `npm test` work on a fresh clone: installs what is missing, then builds.
import { execSync } from "node:child_process";
import { existsSync } from "node:fs";

const root = new URL("..", import.meta.url);
const installed = existsSync(new URL("node_modules/typescript", root));
// `npm ci` builds too, through the `prepare` script. Standard output is left to the command that follows.
execSync(installed ? "npm run --silent build" : "npm ci --include=dev", {
  cwd: root,
  stdio: ["ignore", 2, 2],
});
