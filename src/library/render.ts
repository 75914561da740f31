import { InputError } from "../core/errors.ts";
import { counted } from "../core/prose.ts";
import type { ProvedRecord } from "../variants/record.ts";
import { provedPuzzles } from "./check.ts";
import { type Delivery, deliver, type OutputOptions } from "./output/output.ts";
import { filesBehind, holdsOver, type Puzzles, type ReadOptions } from "./read.ts";

export interface RenderOptions extends OutputOptions, ReadOptions {}

const MOST_PICTURED = 100_000;

/**
 * Proves and grades existing puzzles, then typesets or converts them, in the order given. If any has no single
 * solution, or states a wrong one, nothing is written.
 */
export function render(puzzles: Puzzles, options: RenderOptions = {}): Promise<Delivery> {
  return deliver(
    { ...options, inputs: [...(options.inputs ?? []), ...filesBehind(puzzles)] },
    {
      stream: () => provedPuzzles(puzzles, options),
      async supply() {
        const records: ProvedRecord[] = [];
        if (await holdsOver(MOST_PICTURED, puzzles)) throw tooMany();
        for await (const record of provedPuzzles(puzzles, options)) {
          if (records.push(record) > MOST_PICTURED) throw tooMany();
        }
        if (records.length === 0) throw new InputError("There are no puzzles to set.");
        return (await import("./output/supply.ts")).readySupply(records);
      },
    },
  );
}

function tooMany(): InputError {
  return new InputError(
    `One run sets ${counted(MOST_PICTURED, "puzzle")} at most. Split them into smaller files.`,
  );
}
