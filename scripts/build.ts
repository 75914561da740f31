// Node takes longer to find and link hundreds of small modules than to run a short job, so they are bundled.
import { copyFileSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { build } from "rolldown";
import manifest from "../package.json" with { type: "json" };
import { BY_PACKAGES_NEEDED, FOR_NODE, leavingOut } from "./build/chunks.ts";
import { buildCommand } from "./build/command.ts";

// The library, and the threads.
await build({
  ...FOR_NODE,
  input: {
    index: "src/index.ts",
    worker: "src/generate/worker.ts",
    watchdog: "src/cli/watchdog.ts",
  },
  external: leavingOut(Object.keys(manifest.dependencies)),
  output: {
    dir: "dist",
    cleanDir: true,
    chunkFileNames: "[name].js",
    // One character beyond ASCII doubles the memory that a file's text takes, on every thread.
    charset: "ascii",
    comments: false,
    codeSplitting: BY_PACKAGES_NEEDED,
  },
});

// The preview's page runs in a browser, and is a bundle of its own.
const PAGE = "src/preview/page";
await build({ input: `${PAGE}/main.ts`, platform: "browser", output: { file: "dist/preview/page.js" } });
for (const name of ["index.html", "icon.svg"]) copyFileSync(`${PAGE}/${name}`, `dist/preview/${name}`);
const styles = readdirSync(`${PAGE}/styles`)
  .sort()
  .map((name) => readFileSync(`${PAGE}/styles/${name}`, "utf8"));
writeFileSync("dist/preview/page.css", styles.join("\n"));

await buildCommand();
