// Each kind of fact, in words.
import { digitsOf, lowestDigit } from "../core/digits.ts";
import type { Claim, Fact, Step } from "../logic/step.ts";
import { linksOf } from "./moment.ts";
import type { Notation } from "./notation.ts";

/** A reader will check this many alternatives against the grid. Longer lists are cut to the first few. */
const LONGEST_LIST = 8;
const SAMPLES = 3;

/** A fact as its placeholder asks for it: whole, as alternatives (`or`), or one item (`1`, `2`, `last`). */
export function factText(fact: Fact, part: string | undefined, step: Step, notation: Notation): string {
  if ("number" in fact) return String(fact.number);
  if ("label" in fact) return fact.label;
  if ("terms" in fact) return sumText(fact.terms);
  if ("fillings" in fact) return fillingsText(fact, notation);
  if ("chains" in fact) return chainsText(fact.chains, step, notation);
  if ("houses" in fact) return notation.houses(picked(fact.houses, part));
  if ("sets" in fact) {
    const sums = fact.sets.map((set) => digitsOf(set).map(notation.digit).join("+"));
    return alternatives(sums.sort(), notation);
  }
  const items = "cells" in fact ? fact.cells.map(notation.square) : digitsOf(fact.digits).map(notation.digit);
  return notation.list(picked(items, part), part === "or" ? "or" : "and");
}

function picked<Item>(items: readonly Item[], part: string | undefined): readonly Item[] {
  if (part === undefined || part === "or") return items;
  return part === "last" ? items.slice(-1) : items.slice(Number(part) - 1, Number(part));
}

function sumText(terms: readonly number[]): string {
  const sum = terms.reduce((all, term) => all + term, 0);
  return terms.length < 2 ? String(sum) : `${terms.join("\u00a0+ ")}\u00a0=\u00a0${sum}`;
}

function alternatives(items: readonly string[], notation: Notation): string {
  if (items.length <= LONGEST_LIST) return notation.list(items, "or");
  const some = items.slice(0, SAMPLES).join(", ");
  return notation.wording.say("notation.more", { some, count: items.length - SAMPLES });
}

/** Each filling in the order of its squares; or if they are many, just one for each choice of digits. */
function fillingsText(
  { fillings, starts, width }: Extract<Fact, { fillings: unknown }>,
  notation: Notation,
): string {
  const ways = starts.map((start) => Array.from(fillings.subarray(start, start + width), lowestDigit));
  const written = (way: readonly number[]): string => `(${way.map(notation.digit).join("\u00a0")})`;
  if (ways.length <= LONGEST_LIST) return notation.list(ways.map(written), "or");
  const choices = new Map<string, string>();
  for (const way of ways) {
    const choice = way.toSorted().join();
    if (!choices.has(choice)) choices.set(choice, written(way));
  }
  const some = alternatives([...choices.values()], notation);
  return choices.size < ways.length ? notation.wording.say("notation.reordered", { some }) : some;
}

/** The step's `links` are, in order, the houses in which a chain goes from one place for a digit to the other. */
function chainsText(chains: readonly (readonly Claim[])[], step: Step, notation: Notation): string {
  const { wording } = notation;
  const links = [...linksOf(step)];
  const claimText = ({ cell, digit, holds }: Claim, at: number, chain: readonly Claim[]): string => {
    const values = { square: notation.square(cell), digit: notation.digit(digit) };
    if (!holds || at === 0) return wording.say(holds ? "claim.is" : "claim.is-not", values);
    if (chain[at - 1].cell === cell) return wording.say("claim.last-candidate", values);
    return wording.say("claim.last-place", { ...values, house: notation.houses(links.splice(0, 1)) });
  };
  return chains
    .map((chain) => chain.map(claimText))
    .map(([first, ...rest]) => wording.say("claim.chain", { first, rest: notation.clauses(rest) }))
    .join(" ");
}
