import { counted } from "../core/prose.ts";
import type { Delivery } from "../index.ts";
import type { Flag } from "./command.ts";
import { reportPack } from "./layout-flags.ts";
import type { Terminal } from "./terminal.ts";

export const OTHER_FORMATS = "Other formats";

const WIDTH: Flag = ["--width <length>", "of an image, such as 85mm or 1200px (default: 120mm)"];
const PICTURES = "pdf (default); svg or png, as a folder with a file per puzzle and per answer";

export const IMAGE_FLAGS: readonly Flag[] = [["--format <format>", PICTURES], WIDTH];

export const IMAGE_AND_DATA_FLAGS: readonly Flag[] = [
  ["--format <format>", `${PICTURES}; or jsonl, line, csv or link, to standard output unless --out is given`],
  WIDTH,
];

/** Tells what was written, in whichever format. */
export async function reportDelivery(
  delivery: Delivery,
  dryRun: boolean | undefined,
  terminal: Terminal,
): Promise<void> {
  const { count, files } = delivery;
  if ("pages" in delivery) return reportPack(delivery, dryRun, terminal);
  const where = files.length > 1 ? `${counted(files.length, "file")}, from ${files[0]} on` : files[0];
  terminal.say(`Wrote ${counted(count, "puzzle")}${where === "-" ? "" : ` to ${where}`}.`, "green");
}
