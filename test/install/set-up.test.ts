import { spawnSync } from "node:child_process";
import { mkdirSync, rmSync } from "node:fs";
import { fileURLToPath, pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { isInstalled } from "../../bin/installed.js";
import { scratch } from "../support/scratch.ts";

function runAs(version, script) {
  const pretend = `data:text/javascript,Object.defineProperty(process.versions,"node",{value:"${version}"})`;
  const path = fileURLToPath(new URL(`../../bin/${script}`, import.meta.url));
  return spawnSync(process.execPath, ["--import", pretend, path, "--version"], { encoding: "utf8" });
}

test.each([
  ["18.20.4", "sudoku-pack.js"],
  ["21.7.3", "sudoku-pack.js"],
  ["20.18.3", "set-up.js"],
  ["22.11.0", "set-up.js"],
])("on Node %s, %s says which Node it needs, and nothing else", (version, script) => {
  const { status, stderr } = runAs(version, script);
  expect([status, stderr]).toEqual([1, expect.stringMatching(`^sudoku-pack needs .* is ${version}.*\n$`)]);
});

test.each([
  ["nothing", true],
  ["node_modules/.package-lock.json", false],
  ["node_modules/tool/package.json", false],
  ["node_modules/tool-here", false],
])("with %s missing, an install is whole: %s", (missing, whole) => {
  const dir = scratch();
  const native = { version: "1.0.0", optional: true, cpu: [process.arch] };
  const packages = {
    "": {},
    "node_modules/tool": {
      version: "1.0.0",
      optionalDependencies: { "tool-here": "1", "tool-elsewhere": "1" },
    },
    "node_modules/tool-here": { ...native, os: [process.platform] },
    "node_modules/tool-elsewhere": { ...native, os: ["plan9"] },
  };
  dir.write("package-lock.json", JSON.stringify({ packages }));
  for (const name of ["tool", "tool-here"]) {
    mkdirSync(dir.path("node_modules", name), { recursive: true });
    dir.write(`node_modules/${name}/package.json`, '{"version":"1.0.0"}');
  }
  dir.write("node_modules/.package-lock.json", "{}");
  rmSync(dir.path(missing), { recursive: true, force: true });
  expect(isInstalled(pathToFileURL(`${dir.path()}/`))).toBe(whole);
});
