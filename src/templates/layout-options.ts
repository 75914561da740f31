/** How pages look, whatever is on them. */
export interface DesignOptions {
  /** `a4` (the default), `letter`, `a5`, inches such as `6x9`, or `148x210mm`. */
  readonly paper?: string;
  /** `home` (the default), `kdp`, `lulu`, `ingram`, or the path of a profile. */
  readonly printer?: string;
  /** The paper's colour, which decides the page limit and the spine. Default: `white`. */
  readonly stock?: "white" | "cream";
  /** `plain`, `trade`, `large-print`, `children`, `worksheet`, or the path of a style. */
  readonly template?: string;
  /** `en` (the default), `de`, `fr`, `es`, or the path of a file of wording. */
  readonly language?: string;
  /** Default: `digits`. */
  readonly symbols?: "digits" | "letters" | "shapes";
  /** No text under 16 points. */
  readonly largePrint?: boolean;
  /** Two pages to a side of the paper, in the order for folding. */
  readonly booklet?: boolean;
  /** The path of a TrueType or OpenType font. */
  readonly font?: string;
  /** The path of its bold. Without it, bold digits in grids keep the template's typeface. */
  readonly boldFont?: string;
}

/** How a pack is laid out. */
export interface LayoutOptions extends DesignOptions {
  readonly title?: string;
  /** From 1 to 6. Default: what suits the puzzles, the paper and the type size. */
  readonly perPage?: number;
  /** Where the answers go. Default: `back`, or as the template has it. */
  readonly key?: "back" | "separate" | "none";
  /** From 1 to 12. */
  readonly keyPerPage?: number;
  /** Add a chapter of hints before the key. */
  readonly hints?: boolean;
  /** Add a chapter on the techniques that the puzzles need, and worked examples to the rules. */
  readonly guide?: boolean;
  /** Within a level: as generated (`index`, the default), or gentlest first (`score`). */
  readonly order?: "index" | "score";
  /** A code beside each grid that opens the puzzle in SudokuPad. */
  readonly qr?: boolean;
}
