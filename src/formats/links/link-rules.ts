import { cellName } from "../../core/cell.ts";
import { InputError } from "../../core/errors.ts";
import type { Json, JsonObject } from "../../core/json.ts";
import { quoted } from "../../core/prose.ts";
import type { ClueReader } from "../../variants/clue-reader.ts";
import { PLAIN, type Rule, WINDOWS } from "../dialects.ts";

/** A rule that an f-puzzles document carries exactly. */
export interface LinkRule {
  readonly variants: readonly string[];
  /** The document's keys for it. */
  readonly keys: readonly string[];
  /** Its letter in SudokuPad's compact form, if it has one. */
  readonly letter?: string;
  /** What the player is told. */
  readonly text: (clues: ClueReader) => string;
  /** The words in which setters describe it, those of `text` among them. Any others draw a warning. */
  readonly words: string;
  readonly write: (clues: ClueReader) => JsonObject;
  /** Called when the document uses one of its keys. */
  readonly read: (document: ClueReader) => Rule;
}

export const LINK_RULES: readonly LinkRule[] = [
  {
    variants: ["anti-knight"],
    keys: ["antiknight"],
    text: () => "Squares a knight's move apart differ.",
    words: "anti antiknight apart away chess differ different identical knight move s same separated",
    write: () => ({ antiknight: true }),
    read: () => ({ variant: "anti-knight" }),
  },
  {
    variants: ["diagonal"],
    keys: ["diagonal+", "diagonal-"],
    letter: "x",
    text: () => "No digit repeats on a long diagonal.",
    words: "blue both diagonal line long main two",
    write: () => ({ "diagonal+": true, "diagonal-": true }),
    read: (document) =>
      isOn(document, "diagonal+") && isOn(document, "diagonal-")
        ? { variant: "diagonal" }
        : unknownRule("a single diagonal"),
  },
  {
    variants: ["windoku"],
    keys: ["extraregion"],
    letter: "w",
    text: () => "No digit repeats in a shaded window.",
    words: "3 extra four gray grey hyper shaded windoku window",
    write: () => ({
      extraregion: WINDOWS.map((cells) => ({ cells: cells.map((cell) => cellName(cell, 9).toUpperCase()) })),
    }),
    read(document) {
      const regions = itemsAt(document, "extraregion").map((region) =>
        region
          .field("cells")
          .cells()
          .sort((a, b) => a - b),
      );
      const same = regions.sort((a, b) => a[0] - b[0]).join(";") === WINDOWS.join(";");
      return same && document.canvas.size === 9
        ? { variant: "windoku" }
        : unknownRule("extra regions other than windoku's");
    },
  },
  {
    variants: ["killer"],
    keys: ["killercage"],
    text: (clues) =>
      `A cage's digits differ and add to its total${itemsAt(clues, "cages").every((cage) => cage.field("total").present) ? "" : ", if it has one"}.`,
    words: "add cage clue corner dashed differ given killer left s small sum top total up upper",
    write: (clues) => ({
      killercage: itemsAt(clues, "cages").map((cage) => ({
        cells: theirs(cage.field("cells")),
        ...(cage.field("total").present && { value: String(cage.field("total").whole()) }),
      })),
    }),
    read: (document) =>
      cageRule(itemsAt(document, "killercage").map((cage) => [ours(cage.field("cells")), stated(cage)])),
  },
  {
    variants: ["thermo"],
    keys: ["thermometer"],
    text: () => "Digits rise from a thermometer's bulb.",
    words: "bulb end increase rise s start strictly thermo thermometer tip",
    write: (clues) => ({ thermometer: itemsAt(clues, "thermos").map((path) => ({ lines: [theirs(path)] })) }),
    read: (document) => ({
      variant: "thermo",
      clues: {
        thermos: itemsAt(document, "thermometer").flatMap((thermo) => itemsAt(thermo, "lines").map(ours)),
      },
    }),
  },
  {
    variants: ["arrow"],
    keys: ["arrow"],
    text: () => "An arrow's digits add to the one in its circle.",
    words: "add allowed arrow attached circle connected equal other s sum total up",
    write: (clues) => ({
      arrow: itemsAt(clues, "arrows")
        .map(theirs)
        .map((path) => ({ lines: [path], cells: [path[0]] })),
    }),
    read(document) {
      const arrows = itemsAt(document, "arrow").flatMap((arrow) => {
        const circle = ours(arrow.field("cells"));
        const paths = itemsAt(arrow, "lines").map(ours);
        const simple = circle.length === 1 && paths.every((path) => path[0] === circle[0]);
        return simple ? paths : unknownRule("an arrow that does not start from a circle of one square");
      });
      return { variant: "arrow", clues: { arrows } };
    },
  },
  {
    variants: ["kropki"],
    keys: ["difference", "ratio", "nonconsecutive", "negative"],
    text: (clues) =>
      `White dot: digits differ by 1. Black: one is double.${allDotsGiven(clues) ? " All dots are given." : ""}`,
    words:
      "2 black connected consecutive differ difference dot double given joined kropki necessarily other possible ratio separated twice white",
    write: (clues) => ({
      difference: itemsAt(clues, "white").map((pair) => ({ cells: theirs(pair) })),
      ratio: itemsAt(clues, "black").map((pair) => ({ cells: theirs(pair) })),
      ...(allDotsGiven(clues) && { nonconsecutive: true, negative: ["ratio"] }),
    }),
    read(document) {
      const dots = (key: string, usual: string): Json[] =>
        itemsAt(document, key).map((dot) =>
          ["", usual].includes(stated(dot))
            ? ours(dot.field("cells"))
            : unknownRule(`a ${key} of ${stated(dot)}`),
        );
      const barred = new Set(itemsAt(document, "negative").map((key) => key.text()));
      if (isOn(document, "nonconsecutive")) barred.add("difference");
      const all = barred.size === 2 && barred.has("difference") && barred.has("ratio");
      if (barred.size > 0 && !all) unknownRule(`no unmarked ${[...barred].join(" or ")} between neighbours`);
      return {
        variant: "kropki",
        clues: { white: dots("difference", "1"), black: dots("ratio", "2"), allDotsGiven: all },
      };
    },
  },
  {
    variants: ["odd-even", "odd-even-full"],
    keys: ["odd", "even"],
    text: () => "Circles are odd, squares even.",
    words: "circle even gray grey odd shaded",
    write: (clues) =>
      Object.fromEntries(
        ["odd", "even"].map((key) => [
          key,
          itemsAt(clues, key).map((cell) => ({ cell: cell.name(cell.cell()).toUpperCase() })),
        ]),
      ),
    read(document) {
      const [odd, even] = ["odd", "even"].map((key) =>
        itemsAt(document, key).map((mark) => mark.name(mark.field("cell").cell())),
      );
      const full = odd.length + even.length === document.canvas.size ** 2;
      return { variant: full ? "odd-even-full" : "odd-even", clues: { odd, even } };
    },
  },
];

/** Regions need no key of their own: each square of a link's grid names the one it is in. */
export const GRID_VARIANTS = [PLAIN, "jigsaw"];

export function cageRule(cages: readonly (readonly [cells: readonly string[], label: string])[]): Rule {
  const totalled = cages.map(([cells, label]) =>
    /^\d*$/.test(label)
      ? { cells, ...(label !== "" && { total: Number(label) }) }
      : unknownRule(`a cage marked ${quoted(label)}, at ${cells[0]}`),
  );
  return { variant: "killer", clues: { cages: totalled } };
}

export function unknownRule(what: string): never {
  throw new InputError(
    `This link has a rule that is not known here (${what}). Without it, the solutions would change.`,
  );
}

function allDotsGiven(clues: ClueReader): boolean {
  return !clues.field("allDotsGiven").present || isOn(clues, "allDotsGiven");
}

function isOn(holder: ClueReader, key: string): boolean {
  return holder.field(key).present && holder.field(key).flag();
}

function itemsAt(holder: ClueReader, key: string): ClueReader[] {
  return holder.field(key).present ? holder.field(key).items() : [];
}

function stated(clue: ClueReader): string {
  return clue.field("value").present ? clue.field("value").text().trim() : "";
}

function ours(squares: ClueReader): string[] {
  return squares.cells().map((cell) => squares.name(cell));
}

function theirs(squares: ClueReader): string[] {
  return ours(squares).map((name) => name.toUpperCase());
}
