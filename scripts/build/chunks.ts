import { resolve } from "node:path";
import type { ChunkingContext, OutputOptions } from "rolldown";

/** Packages that every command needs, and that cost next to nothing to load. */
const LIGHT = /^node:|(^|[\\/])(seedrandom|fastest-levenshtein)([\\/]|$)/;

/** The folder of the package that a module is in, and its name. */
const IN_PACKAGE = /^(.*[\\/]node_modules[\\/]((?:@[^\\/]+[\\/])?[^\\/]+))/;

export function packageOf(id: string): { readonly folder: string; readonly name: string } | undefined {
  const [, folder, name] = IN_PACKAGE.exec(id) ?? [];
  return folder ? { folder, name } : undefined;
}

/** What `zod/mini` does without. Every command checks its options, but few read a file of settings. */
const FULL_ZOD = /[\\/]zod[\\/](index\.js|.*(classic|locales|json-schema|memoizer))/;

/** The other packages that loading a module brings in. */
function packagesBehind(id: string, graph: ChunkingContext, visited = new Set<string>()): string[] {
  if (visited.has(id) || LIGHT.test(id)) return [];
  visited.add(id);
  if (FULL_ZOD.test(id)) return ["full-zod"];
  if (packageOf(id) || !/\.(ts|json)$/.test(id)) return [packageOf(id)?.name ?? id];
  return graph.getModuleInfo(id)?.importedIds.flatMap((next) => packagesBehind(next, graph, visited)) ?? [];
}

/** A run loads some of these, in this order. Each is one file, with all that it is the first to import. */
const STAGES = {
  generating: "src/generate/worker.ts",
  library: "src/app/index.ts",
  cli: "src/app/cli/main.ts",
  pages: "src/book/pack.ts",
  pdf: "src/typeset/export/pdf/document.ts",
};

function stagesIn(graph: ChunkingContext): Map<string, string> {
  const stages = new Map<string, string>();
  const visit = (id: string, stage: string): void => {
    if (stages.has(id) || FULL_ZOD.test(id)) return;
    stages.set(id, stage);
    for (const next of graph.getModuleInfo(id)?.importedIds ?? []) visit(next, stage);
  };
  for (const [stage, path] of Object.entries(STAGES)) visit(resolve(path), stage);
  return stages;
}

let stages: Map<string, string> | undefined;

/** Other modules share a file if they need the same packages, so a command loads only the packages that it uses. */
function fileFor(id: string, graph: ChunkingContext): string | null {
  if (graph.getModuleInfo(id)?.isEntry) return null;
  // Pictures are packed too, and reading one must not load pdfkit.
  if (id === resolve("src/common/draw/packing.ts")) return "packing";
  stages ??= stagesIn(graph);
  const stage = stages.get(id);
  const packages = new Set(packagesBehind(id, graph).map((name) => name.replace(/\W/g, "_")));
  // The pages' packages, and their code that needs none, are kept apart for work that sets no pages.
  if (stage === "pages" && packageOf(id)) return "font-packages";
  if (stage === "pages" && packages.size === 0) return "drawing";
  return stage ?? [packageOf(id) ? "package" : "shared", ...[...packages].sort()].join("-");
}

export const BY_WHEN_NEEDED: OutputOptions["codeSplitting"] = {
  includeDependenciesRecursively: false,
  groups: [{ name: fileFor, debugName: "by when they are needed" }],
};
