// The command is a bundle of its own, with its packages inside, and in CommonJS: Node 20 keeps no bytecode for ES modules.
import { copyFileSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { build } from "rolldown";
import { CompiledCode } from "../../src/cli/compiled-code.ts";
import { BY_PACKAGES_NEEDED, FOR_NODE, leavingOut } from "./chunks.ts";
import { licencesOf } from "./licences.ts";

/** These load files from their own folders, or are needed too seldom to be worth a copy. */
const LEFT_OUT = ["sharp", "@resvg/resvg-js", "piscina", "chokidar", "@xmldom/xmldom", "cli-progress"];

/** Between them, a pack and this book run the functions that most jobs do. */
const RECIPE = `
title: Warm
seed: warm
printer: kdp
paper: 6x9
introduction: A few words.
sections: [{ count: 22, perPage: 1 }, { variant: killer, level: easy, count: 1 }]
`;

export async function buildCommand(): Promise<void> {
  await build({
    ...FOR_NODE,
    input: "src/cli/launch.ts",
    output: { file: "dist/launch.cjs", format: "cjs" },
  });
  const { output } = await build({
    ...FOR_NODE,
    input: { command: "src/cli/main.ts", "command-run": "src/cli/run.ts" },
    external: leavingOut(LEFT_OUT),
    output: {
      dir: "dist",
      format: "cjs",
      strict: true,
      dynamicImportInCjs: false,
      comments: false,
      charset: "ascii",
      entryFileNames: "[name].cjs",
      chunkFileNames: "command-[name].cjs",
      codeSplitting: BY_PACKAGES_NEEDED,
    },
  });
  // fontkit's table of characters is read from beside the code.
  copyFileSync(new URL(import.meta.resolve("unicode-properties/data.trie")), "dist/data.trie");
  const modules = output.flatMap((file) => (file.type === "chunk" ? file.moduleIds : []));
  writeFileSync("dist/LICENSES.txt", `${licencesOf(modules)}\n`);
  await keepBytecode();
}

/** V8 compiles a function when it is first called, so some small jobs are run first. */
async function keepBytecode(): Promise<void> {
  const code = new CompiledCode(resolve("dist"));
  const { run } = code.load("command-run.cjs") as typeof import("../../src/cli/run.ts");
  const folder = mkdtempSync(join(tmpdir(), "sudoku-pack-build-"));
  try {
    const recipe = join(folder, "warm.yaml");
    writeFileSync(recipe, RECIPE);
    const pack = ["pack", "--seed", "warm", "--edition", "2", "--out", join(folder, "pack.pdf")];
    for (const job of [pack, ["book", recipe, "--out", folder]]) {
      if ((await run([...job, "--quiet"])) !== 0) throw new Error(`The built command failed: ${job[0]}`);
    }
    code.save();
  } finally {
    rmSync(folder, { recursive: true });
  }
}
