import { existsSync, readdirSync } from "node:fs";
import { resolve } from "node:path";
import { listed } from "../core/prose.ts";

const MOST_NAMED = 6;

/** Warns of any of these files that are there, but are not this run's. An old key beside new puzzles spoils both. */
export function leftOverWarnings(related: readonly string[], current: readonly string[]): string[] {
  const ours = new Set(current.map((path) => resolve(path)));
  const old = [...new Set(related)].filter((path) => !ours.has(resolve(path)) && existsSync(path));
  if (old.length === 0) return [];
  const names = listed(
    old.length > MOST_NAMED ? [...old.slice(0, MOST_NAMED), `${old.length - MOST_NAMED} more`] : old,
  );
  const [are, them] = old.length > 1 ? ["are", "them"] : ["is", "it"];
  return [
    `${names} ${are} left from an earlier run, and may not match the new files. Delete ${them}, or move ${them}.`,
  ];
}

/** The names in a folder that may not have been made yet. */
export function namesIn(folder: string): string[] {
  try {
    return readdirSync(folder).sort();
  } catch {
    return [];
  }
}
