import { planRun } from "../generate/plan.ts";
import { Seen } from "../generate/seen.ts";
import { filesBehind } from "../input/read.ts";
import { checkOptions, GENERATING, OUTPUT } from "../options/kinds.ts";
import type { PictureFormat } from "../print/format.ts";
import { type Delivery, deliver, type OutputOptions } from "../print/output.ts";
import type { PackResult } from "../print/set-pack.ts";
import type { LayoutOptions } from "../templates/layout-options.ts";
import { type GenerateOptions, remember } from "./generate.ts";

export type { LayoutOptions, PackResult };

export interface PackOptions extends GenerateOptions, OutputOptions<PictureFormat> {}

/**
 * Generates puzzles and writes them as a PDF with its key, or as a folder of images. All that can be checked is,
 * before any is made.
 */
export function makePack(
  options?: PackOptions & { readonly format?: "pdf" },
): Promise<PackResult & { readonly seed: string }>;
export function makePack(options: PackOptions): Promise<Delivery & { readonly seed: string }>;
export async function makePack(options: PackOptions = {}): Promise<Delivery & { readonly seed: string }> {
  checkOptions(options, { ...GENERATING, ...OUTPUT });
  const run = planRun(options);
  // A dry run generates nothing, but should still find a fault in what is to be avoided.
  if (options.dryRun && !options.guide) await remember(options.avoid ?? [], new Seen(), options.signal);
  const { generatedSupply } = await import("../print/supply.ts");
  const inputs = [...(options.inputs ?? []), ...filesBehind(options.avoid)];
  const delivery = await deliver({ ...options, inputs }, { supply: () => generatedSupply(run, options) });
  return { ...delivery, seed: run.seed };
}
