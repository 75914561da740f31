import { InputError } from "./errors.ts";
import { didYouMean, grouped, listed, quoted } from "./prose.ts";

/** Checks an option that takes a whole number. */
export function wholeNumber(value: unknown, option: string, lowest: number, highest: number): number {
  if (typeof value === "number" && Number.isInteger(value) && value >= lowest && value <= highest)
    return value;
  const range =
    highest === Number.MAX_SAFE_INTEGER ? `, ${lowest} or more` : ` from ${lowest} to ${grouped(highest)}`;
  const shown = typeof value === "number" ? value : quoted(value);
  throw new InputError(`${shown} will not do: give a whole number${range}.`, option);
}

/** Checks an option that takes one of a few words, in any letter case. */
export function choiceOf<Choice extends string>(
  value: unknown,
  option: string,
  choices: readonly Choice[],
): Choice {
  const typed = typeof value === "string" ? value.trim().toLowerCase() : "";
  const choice = choices.find((each) => each === typed);
  if (choice !== undefined) return choice;
  throw new InputError(
    `${quoted(value)} will not do: choose ${listed(choices, "or")}.${didYouMean(typed, choices)}`,
    option,
  );
}
