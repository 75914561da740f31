import { provedPuzzles } from "../check/check.ts";
import { InputError } from "../core/errors.ts";
import { counted } from "../core/prose.ts";
import { filesBehind, holdsOver } from "../input/read.ts";
import { MOST_PUZZLES } from "../layout/book.ts";
import { inPageOrder } from "../layout/sample.ts";
import type { OptionsOf } from "../options/options.ts";
import { readOptions } from "../options/options.ts";
import { type Delivery, deliver } from "../print/output.ts";
import { readySupply } from "../print/supply.ts";
import type { ProvedRecord, Puzzles } from "../variants/record.ts";

export interface RenderOptions extends OptionsOf<"render"> {}

/**
 * Proves and grades existing puzzles, then typesets or converts them, in the order given. If any has no single
 * solution, or states a wrong one, nothing is written.
 */
export async function render(puzzles: Puzzles, options: RenderOptions = {}): Promise<Delivery> {
  const request = readOptions("render", options);
  const { order = "index", inputs = [] } = request;
  return deliver(
    { ...request, inputs: [...inputs, ...filesBehind(puzzles)] },
    {
      stream: () => provedPuzzles(puzzles, request),
      async contents() {
        const records: ProvedRecord[] = [];
        if (await holdsOver(MOST_PUZZLES, puzzles)) throw tooMany();
        for await (const record of provedPuzzles(puzzles, request)) {
          if (records.push(record) > MOST_PUZZLES) throw tooMany();
        }
        if (records.length === 0) throw new InputError("There are no puzzles to set.");
        // As they were given, unless another order is asked for.
        return { supply: readySupply(order === "index" ? records : inPageOrder(records, order)) };
      },
    },
  );
}

function tooMany(): InputError {
  return new InputError(
    `One run sets ${counted(MOST_PUZZLES, "puzzle")} at most. Split them into smaller files.`,
  );
}
