import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { packageOf } from "./chunks.ts";

/** The notices of the packages that these modules are from. */
export function licencesOf(modules: readonly string[]): string {
  const folders = new Set(modules.flatMap((id) => packageOf(id)?.folder ?? []));
  return [...folders].map(noticeIn).sort().join("\n\n----\n\n");
}

function noticeIn(folder: string): string {
  const read = (file: string): string => readFileSync(join(folder, file), "utf8").trim();
  const { name, version, license, author } = JSON.parse(read("package.json"));
  const by = author ? `, by ${author.name ?? author}` : "";
  const texts = readdirSync(folder).filter((file) => /^(licen[cs]e|notice)/i.test(file));
  return [`${name} ${version} (${license})${by}`, ...texts.map(read)].join("\n\n");
}
