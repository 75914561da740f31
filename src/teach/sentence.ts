import type { Cell } from "../core/cell.ts";
import { countBits, digitsOf, type Mask } from "../core/digits.ts";
import type { Step, Strike } from "../logic/step.ts";
import { PLACEHOLDER } from "../wording/wording.ts";
import { factText } from "./facts.ts";
import type { Moment } from "./moment.ts";
import type { Notation } from "./notation.ts";

/** The key of a step's wording. A form never falls back on its technique's, which would be another argument. */
export function keyOf({ technique, form }: Pick<Step, "technique" | "form">): string {
  return form ? `step.${technique}.${form}` : `step.${technique}`;
}

/** Why a step holds, and what it changes. */
export function sentenceOf(moment: Moment, notation: Notation): string {
  return worded(keyOf(moment.step), moment, notation);
}

/**
 * Fills a phrase from a step. `{name}` is the fact of that name, and `{name_part}` a part of it; `{cell}` and
 * `{value}` are what it places; `{outcome}` is all that it changes; `{reason_name}` is the phrase `reason.name`.
 */
export function worded(key: string, moment: Moment, notation: Notation): string {
  const { wording } = notation;
  const { step } = moment;
  const textFor = (placeholder: string): string => {
    const [name, part] = placeholder.split("_");
    if (name === "reason") return worded(`reason.${part}`, moment, notation);
    if (name === "outcome") return outcomeOf(moment, notation);
    if (name === "cell") return notation.square(step.place[0].cell);
    if (name === "value") return notation.digit(step.place[0].digit);
    if (!step.saw[name]) throw new Error(`The wording for ${key} needs the fact ${name}`);
    return factText(step.saw[name], part, step, notation);
  };
  const placeholders = wording.has(key) ? [...wording.phrases[key].matchAll(PLACEHOLDER)] : [];
  return wording.say(key, Object.fromEntries(placeholders.map(([, name]) => [name, textFor(name)])));
}

function outcomeOf({ step: { place, strike, settle }, candidates }: Moment, notation: Notation): string {
  const { wording, square, digit } = notation;
  const sentences: string[] = [];
  if (place.length > 0) {
    const claims = place.map((each) =>
      wording.say("claim.is", { square: square(each.cell), digit: digit(each.digit) }),
    );
    sentences.push(wording.say("outcome.place", { changes: notation.list(claims) }));
  }
  if (strike.length > 0) {
    // Whichever is the shorter to say: what goes, or what stays.
    const kept = strike.map(({ cell, digits }) => ({ cell, digits: candidates[cell] & ~digits }));
    sentences.push(
      marksIn(kept) < marksIn(strike)
        ? changesText("keep", kept, notation)
        : changesText("strike", strike, notation),
    );
  }
  for (const state of ["taken", "vacant"] as const) {
    const squares = notation.list(settle?.[state].map(square) ?? []);
    if (squares) sentences.push(wording.say(`outcome.${state}`, { squares }));
  }
  return sentences.join(" ");
}

function marksIn(changes: readonly Strike[]): number {
  return changes.reduce((count, { digits }) => count + countBits(digits), 0);
}

/** Squares that have the same digits are named together. */
function changesText(kind: "keep" | "strike", changes: readonly Strike[], notation: Notation): string {
  const groups = new Map<Mask, Cell[]>();
  for (const { cell, digits } of changes.toSorted((a, b) => a.cell - b.cell)) {
    groups.set(digits, [...(groups.get(digits) ?? []), cell]);
  }
  const clauses = Array.from(groups, ([digits, cells]) =>
    notation.wording.say(`outcome.${kind}.each`, {
      digits: notation.list(digitsOf(digits).map(notation.digit), kind === "keep" ? "or" : "and"),
      squares: notation.list(cells.map(notation.square)),
    }),
  );
  return notation.wording.say(`outcome.${kind}`, { changes: notation.clauses(clauses) });
}
