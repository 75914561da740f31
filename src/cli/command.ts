import type { Terminal } from "./terminal.ts";

export const EXIT = { done: 0, failed: 1, wrongInput: 2 } as const;

export type ExitCode = (typeof EXIT)[keyof typeof EXIT];

/** A flag as commander spells it (`-o, --out <file>`), its help, and how to read its value if not as text. */
export type Flag = readonly [spelling: string, help: string, parse?: (typed: string) => unknown];

/** Flags under the headings that `--help` shows. */
export type FlagGroups = Readonly<Record<string, readonly Flag[]>>;

/**
 * A subcommand. `Flags` has a key, in camel case, for each flag that was given. Values are as typed, whatever
 * their declared type: the library checks them, and holds the defaults.
 */
export interface Command<Flags = never> {
  readonly name: string;
  /** Such as `<file...>`, with its help. */
  readonly operand?: readonly [spelling: string, help: string];
  /** One line, for the list of commands. */
  readonly summary: string;
  /** More, for the command's own help. */
  readonly details?: string;
  readonly flags: FlagGroups;
  /** What to type after `sudoku-pack`, and what it gives. */
  readonly examples: readonly (readonly [line: string, gives: string])[];
  run(flags: Flags, operands: string[], terminal: Terminal): Promise<ExitCode>;
}

/** Reads `12` or `10,000`. Anything else stays as typed, for the library to refuse by name. */
export function asNumber(typed: string): number | string {
  const number = /^\s*[+-]?(\d+|\d{1,3}([,_]\d{3})+)\s*$/.test(typed) && Number(typed.replace(/[,_]/g, ""));
  return number !== false && Number.isSafeInteger(number) ? number : typed;
}
