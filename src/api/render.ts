import { provedPuzzles } from "../check/check.ts";
import { InputError } from "../core/errors.ts";
import { counted } from "../core/prose.ts";
import { filesBehind, holdsOver, type Puzzles, type ReadOptions } from "../input/read.ts";
import { MOST_PUZZLES } from "../layout/book.ts";
import { CALLBACK, checkOptions, OUTPUT } from "../options/kinds.ts";
import { type Delivery, deliver, type OutputOptions } from "../print/output.ts";
import type { ProvedRecord } from "../variants/record.ts";

export interface RenderOptions extends OutputOptions, ReadOptions {}

/**
 * Proves and grades existing puzzles, then typesets or converts them, in the order given. If any has no single
 * solution, or states a wrong one, nothing is written.
 */
export async function render(puzzles: Puzzles, options: RenderOptions = {}): Promise<Delivery> {
  checkOptions(options, { ...OUTPUT, onWarning: CALLBACK });
  return deliver(
    { ...options, inputs: [...(options.inputs ?? []), ...filesBehind(puzzles)] },
    {
      stream: () => provedPuzzles(puzzles, options),
      async supply() {
        const records: ProvedRecord[] = [];
        if (await holdsOver(MOST_PUZZLES, puzzles)) throw tooMany();
        for await (const record of provedPuzzles(puzzles, options)) {
          if (records.push(record) > MOST_PUZZLES) throw tooMany();
        }
        if (records.length === 0) throw new InputError("There are no puzzles to set.");
        return (await import("../print/supply.ts")).readySupply(records);
      },
    },
  );
}

function tooMany(): InputError {
  return new InputError(
    `One run sets ${counted(MOST_PUZZLES, "puzzle")} at most. Split them into smaller files.`,
  );
}
