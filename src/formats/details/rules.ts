/** Settles the rules of a grid whose format does not state them. */

import { InputError } from "../../core/errors.ts";
import { listed, quoted } from "../../core/prose.ts";
import { variantsNamed } from "../../variants/catalogue.ts";
import { puzzleOf } from "../../variants/record.ts";
import type { Variant } from "../../variants/variant.ts";
import { keepsRules, prove } from "../../variants/verdicts.ts";
import { PLAIN } from "../dialects.ts";
import { type RawRecord, withWarning } from "../entry.ts";
import { lookalikeOf } from "../grids/canvas.ts";
import { ruleStatedIn } from "../links/rule-words.ts";
import { variantsMentioned } from "./variant-names.ts";

const TYPE_KEY = /^(puzzle|sudoku|game)?[ _-]?(type|kind|rules?|mode|category|variation)$/i;

/** Enough to tell whether a published grid has one solution as a classic. */
const CLASSIC_BUDGET = 2_000;

export interface RuleHints {
  /** The user's own word on what bare grids are. */
  readonly variant?: string;
  /** The last heading or comment above the grid. */
  readonly heading?: string;
}

/** A `type` beside the grid comes first, then the user's option, then a title, comment or heading. */
export function withRules(record: RawRecord, { variant, heading }: RuleHints): RawRecord {
  const stated = record.variant !== undefined || record.clues !== undefined ? record : asItsType(record);
  if (stated) {
    const differs = variant && typeof stated.variant === "string" && stated.variant !== variant;
    return withWarning(
      stated,
      differs ? `The file makes it ${stated.variant}, so it is not read as ${variant}.` : undefined,
    );
  }
  if (variant) return withVariants(record, variantsNamed(variant));
  for (const words of [record.title, record.comment, heading]) {
    const named = typeof words === "string" ? variantsMentioned(words) : [];
    if (named.length > 0) return asCalled(record, named);
  }
  const lookalike = lookalikeOf(record);
  return lookalike ? withVariants(record, [lookalike]) : { variant: PLAIN, ...record };
}

function asItsType(record: RawRecord): RawRecord | undefined {
  const type = Object.entries(record).find(([key]) => TYPE_KEY.test(key))?.[1];
  if (typeof type !== "string") return undefined;
  const named = variantsMentioned(type);
  if (ruleStatedIn(type, { variant: nameOf(named) }))
    throw new InputError(
      `Its type is ${quoted(type)}, a rule that is not known here. Without it, the solutions would change.`,
    );
  return named.length > 0 ? asCalled(record, named) : undefined;
}

/** Words can mislead, as "Diagonal symmetry" does, so a sound classic that breaks the named rule stays one. */
function asCalled(record: RawRecord, named: readonly Variant[]): RawRecord {
  const classic = { variant: PLAIN, ...record };
  const others = named.filter(({ name }) => name !== PLAIN);
  if (others.length === 0) return classic;
  const fitting = others.filter(
    (each) => !each.record && (each.side ?? each.onlySize ?? record.size) === record.size,
  );
  const lacking = others.filter((each) => !fitting.includes(each)).map(({ name }) => name);
  const { verdict, answers } = prove(puzzleOf(classic), 2, CLASSIC_BUDGET);
  const called = fitting.length > 0 ? withVariants(record, fitting) : classic;
  if (verdict !== "unique") {
    const warning = `It is called ${listed(lacking)}, but only the givens of one grid are here. Write it as a record.`;
    return withWarning(called, lacking.length > 0 ? warning : undefined);
  }
  if (keepsRules(puzzleOf(called), answers[0].solution)) return called;
  return withWarning(
    classic,
    `It is called ${called.variant}, but has a solution only as ${PLAIN}, and is read so.`,
  );
}

function withVariants(record: RawRecord, variants: readonly Variant[]): RawRecord {
  // Overlapping grids may fill a square as large as one grid of a greater size.
  const size = variants.find(({ side }) => side === record.size)?.onlySize ?? record.size;
  return { variant: nameOf(variants), ...record, size };
}

function nameOf(variants: readonly Variant[]): string {
  return variants
    .map(({ name }) => name)
    .sort()
    .join("+");
}
