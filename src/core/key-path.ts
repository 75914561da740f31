import { InputError, LocatedError } from "./errors.ts";

/** The keys and indexes that lead to a value in a file of settings. */
export type KeyPath = readonly PropertyKey[];

/** A fault in one part of a recipe, such as a section or the cover. */
export class KeyPathError extends InputError {
  readonly keyPath: KeyPath;

  constructor({ message, option }: InputError, keyPath: KeyPath) {
    super(message, option);
    this.keyPath = keyPath;
  }
}

/** Does something for one part of a recipe, so that a refusal can be traced to its line. */
export function atKeyPath<T>(keyPath: KeyPath | undefined, act: () => T): T {
  try {
    return act();
  } catch (error) {
    const untraced =
      keyPath &&
      error instanceof InputError &&
      !(error instanceof KeyPathError || error instanceof LocatedError);
    throw untraced ? new KeyPathError(error, keyPath) : error;
  }
}
