import { existsSync } from "node:fs";
import type { Source } from "../index.ts";

/** Sixteen squares or more, and no file of that name, are the grid itself. */
export function sourceOf(typed: string): Source {
  const isGrid = /^[\s\da-p.*_#|+,;-]{16,}$/i.test(typed) && !existsSync(typed);
  return isGrid ? { text: typed, name: "the typed grid" } : typed;
}
