import { planRun } from "../generate/plan.ts";
import type { GenerateOptions } from "./generate.ts";
import type { LayoutOptions } from "./layout-options.ts";
import type { PackFiles, PackResult } from "./set-pack.ts";

export type { LayoutOptions, PackResult };

export interface PackOptions extends GenerateOptions, LayoutOptions, PackFiles {}

/** Generates puzzles and writes them as a PDF with its key. All that can be checked is, before any is made. */
export async function makePack(options: PackOptions = {}): Promise<PackResult & { readonly seed: string }> {
  const run = planRun(options);
  const [{ setPack }, { generatedSupply }] = await Promise.all([
    import("./set-pack.ts"),
    import("./supply.ts"),
  ]);
  return { ...(await setPack(options, () => generatedSupply(run, options))), seed: run.seed };
}
