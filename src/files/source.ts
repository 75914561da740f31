/** A file's path, `-` for standard input, or text with a name to use in messages. */
export type Source = string | { readonly text: string; readonly name?: string };
