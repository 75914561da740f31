// Node takes longer to find and link hundreds of small modules than to run a short job, so they are bundled.
import { copyFileSync, mkdirSync, writeFileSync } from "node:fs";
import { build, type Plugin } from "rolldown";
import { hashOfSources, markBuilt } from "../bin/built.js";
import { BY_WHEN_NEEDED } from "./build/chunks.ts";
import { licencesOf } from "./build/licences.ts";
import { buildPage } from "./build/page.ts";
import { buildPlayer } from "./build/player.ts";

/** These load files from their own folders, or are needed too seldom to be worth a copy. */
const LEFT_OUT = [
  "sharp",
  "@resvg/resvg-js",
  "harfbuzzjs",
  "piscina",
  "chokidar",
  "@xmldom/xmldom",
  "css-tree",
  "cli-progress",
];

/** Only UTF-8, UTF-16 and Windows-1252 are read, so every start is spared 400 kB of tables for other encodings. */
const WITHOUT_ENCODING_TABLES: Plugin = {
  name: "without-encoding-tables",
  load: { filter: { id: /iconv-lite[\\/]encodings[\\/]tables[\\/]/ }, handler: () => "[]" },
};

/** pdfkit is handed open fonts, and HarfBuzz sets other scripts, so fontkit's own shapers would never run. */
const WITHOUT_FONTKIT_SHAPERS: Plugin = {
  name: "without-fontkit-shapers",
  resolveId: {
    filter: { id: /^fontkit$/ },
    handler(_, importer) {
      return this.resolve("fontkit/core", importer);
    },
  },
};

/** No PDF is encrypted, and kit.ts gives each its /ID, so every start is spared pdfkit's ciphers and hashes. */
const WITHOUT_PDFKIT_CIPHERS: Plugin = {
  name: "without-pdfkit-ciphers",
  transform: {
    filter: { id: /pdfkit\.node\.mjs$/ },
    handler(code) {
      const ciphers = /^const U32_MASK64 .*^const PASSWORD_PADDING [^;]*;/ms;
      if (!ciphers.test(code)) throw new Error("pdfkit's ciphers are not where they were.");
      return code.replace(ciphers, "const PDFSecurity = { create: () => null, generateFileID: () => null };");
    },
  },
};

const ROOT = new URL("..", import.meta.url);

// Taken first, so that an edit made during the build is not counted as built.
const sources = hashOfSources(ROOT);

// The library, the command and the worker share their code.
const program = await build({
  platform: "node",
  input: {
    index: "src/app/index.ts",
    command: "src/app/cli/main.ts",
    worker: "src/generate/worker.ts",
    "svg-process": "src/typeset/images/svg-process.ts",
  },
  external: LEFT_OUT.map((name) => new RegExp(`^${name}(/|$)`)),
  plugins: [WITHOUT_ENCODING_TABLES, WITHOUT_FONTKIT_SHAPERS, WITHOUT_PDFKIT_CIPHERS],
  preserveEntrySignatures: "allow-extension",
  // A module is imported on demand to put off its packages, even where it shares a file with others.
  checks: { ineffectiveDynamicImport: false, pluginTimings: false },
  // A package that cannot be found is only a warning to rolldown.
  onLog: (level, log, report) => report(level === "warn" ? "error" : level, log),
  output: {
    dir: "dist",
    cleanDir: true,
    chunkFileNames: "[name].js",
    // One character beyond ASCII doubles the memory that a file's text takes, on every thread.
    charset: "ascii",
    comments: false,
    codeSplitting: BY_WHEN_NEEDED,
  },
});
// fontkit's table of characters is read from beside the code.
copyFileSync(new URL(import.meta.resolve("unicode-properties/data.trie")), "dist/data.trie");

// The preview's page runs in a browser, and is a bundle of its own.
const PAGE = "src/app/preview/page";
const page = await buildPage(PAGE);
mkdirSync("dist/preview");
for (const name of ["index.html", "icon.svg"]) copyFileSync(`${PAGE}/${name}`, `dist/preview/${name}`);
writeFileSync("dist/preview/page.js", page.code);
writeFileSync("dist/preview/page.css", page.styles);

const modules = program.output.flatMap((file) => (file.type === "chunk" ? file.moduleIds : []));
modules.push(...page.moduleIds, ...(await buildPlayer()));
writeFileSync("dist/LICENSES.txt", `${licencesOf(modules)}\n`);

markBuilt(ROOT, sources);
