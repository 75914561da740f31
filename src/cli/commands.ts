import type { Command } from "./command.ts";
import { checkCommand } from "./commands/check.ts";
import { generateCommand } from "./commands/generate.ts";
import { listCommand } from "./commands/list.ts";
import { packCommand } from "./commands/pack.ts";

/** In the order that `--help` lists them. */
export const COMMANDS: readonly Command[] = [packCommand, generateCommand, checkCommand, listCommand];
