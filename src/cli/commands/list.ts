import type { ListOptions } from "../../index.ts";
import { list, type Offer } from "../../index.ts";
import { type Command, EXIT } from "../command.ts";

export const listCommand: Command<ListOptions & { readonly json?: boolean }> = {
  name: "list",
  summary: "Show the variants, sizes and levels that can be generated",
  calls: ["list"],
  ownFlags: [["--json", "as a JSON array of variant, size and levels"]],
  examples: [
    ["list", "What is offered"],
    ["list --json", "The same, for a script"],
  ],
  async run({ json, ...options }, _, terminal) {
    await terminal.print(`${json ? JSON.stringify(list(options)) : table(list(options))}\n`);
    return EXIT.done;
  },
};

function table(offers: readonly Offer[]): string {
  const width = Math.max(...offers.map(({ variant }) => variant.length));
  const row = (variant: string, size: string, levels: string): string =>
    `${variant.padEnd(width)}  ${size.padStart(4)}  ${levels}`;
  const rows = offers.map(({ variant, size, levels }) => row(variant, String(size), levels.join(", ")));
  return [row("Variant", "Size", "Levels"), ...rows].join("\n");
}
