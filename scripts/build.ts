// Node takes longer to find and link hundreds of small modules than to run a short job, so they are bundled.
import { copyFileSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { build, type ChunkingContext } from "rolldown";
import manifest from "../package.json" with { type: "json" };

/** Packages that every command needs, and that cost next to nothing to load. */
const LIGHT = /^(node:|seedrandom|fastest-levenshtein)/;

/** The other packages that loading a module brings in. */
function packagesBehind(id: string, graph: ChunkingContext, visited = new Set<string>()): string[] {
  if (visited.has(id) || LIGHT.test(id)) return [];
  visited.add(id);
  if (!/\.(ts|json)$/.test(id)) return [id];
  return graph.getModuleInfo(id)?.importedIds.flatMap((next) => packagesBehind(next, graph, visited)) ?? [];
}

/** Modules that need the same packages share a file, so a command still loads only the packages that it uses. */
function fileFor(id: string, graph: ChunkingContext): string | null {
  if (graph.getModuleInfo(id)?.isEntry) return null;
  const packages = packagesBehind(id, graph).map((name) => name.replace(/\W/g, ""));
  return ["shared", ...packages.sort()].join("-");
}

await build({
  input: {
    index: "src/index.ts",
    "cli/main": "src/cli/main.ts",
    worker: "src/generate/worker.ts",
    watchdog: "src/cli/watchdog.ts",
  },
  platform: "node",
  external: Object.keys(manifest.dependencies).map((name) => new RegExp(`^${name}(/|$)`)),
  preserveEntrySignatures: "allow-extension",
  // A module is imported on demand to put off its packages, even where it shares a file with others.
  checks: { ineffectiveDynamicImport: false, pluginTimings: false },
  // A package that cannot be found is only a warning to rolldown.
  onLog: (level, log, report) => report(level === "warn" ? "error" : level, log),
  output: {
    dir: "dist",
    cleanDir: true,
    chunkFileNames: "[name].js",
    codeSplitting: {
      includeDependenciesRecursively: false,
      groups: [{ name: fileFor, debugName: "by the packages needed" }],
    },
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
