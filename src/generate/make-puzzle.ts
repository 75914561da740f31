import { WorkError } from "../core/errors.ts";
import { counted } from "../core/prose.ts";
import { Random } from "../core/random.ts";
import { variantsNamed } from "../variants/catalogue.ts";
import { type Fingerprint, fingerprintOf } from "../variants/fingerprint.ts";
import { offersOf } from "../variants/offers.ts";
import { answerKeys, type GeneratedRecord, type Origin, recordOf } from "../variants/record.ts";
import { admit } from "./gate.ts";
import { givensPolicy } from "./givens-policy.ts";
import type { Order } from "./order.ts";
import { type Brief, setPuzzle } from "./set-puzzle.ts";
import { DEFAULT_SYMMETRY } from "./symmetry.ts";

export interface Made {
  readonly record: GeneratedRecord;
  readonly fingerprint: Fingerprint;
}

/** Far more than any offered kind needs. Small boards get the most: their attempts are cheap, and rarely hard. */
function attemptsAllowed(side: number): number {
  return side <= 6 ? 100_000 : side <= 9 ? 10_000 : 1_000;
}

/** The puzzles of an order with indexes from `first` on. Each is a pure function of the order and its index. */
export function makePuzzles(order: Order, first: number, count: number): Made[] {
  const { size, symmetry, clues } = order;
  const variants = variantsNamed(order.variant);
  const levels = order.level === "any" ? offersOf(variants)[size] : [order.level];
  const ceiling = levels[levels.length - 1];
  const givens = clues === undefined ? givensPolicy(variants, size, ceiling) : { target: clues };
  const brief = { variants, size, levels, symmetry, givens };
  return Array.from({ length: count }, (_, offset) => makePuzzle(order, first + offset, brief));
}

function makePuzzle(order: Order, index: number, brief: Brief): Made {
  const { edition, seed, variant, size, level, symmetry, clues } = order;
  const side = brief.variants.find((each) => each.side)?.side ?? size;
  const attempts = attemptsAllowed(side);
  for (let attempt = 0; attempt < attempts; attempt++) {
    const random = new Random(edition, seed, variant, size, level, symmetry, clues ?? null, index, attempt);
    const puzzle = setPuzzle(brief, random);
    const certificate = puzzle && admit(puzzle, brief.levels);
    if (!certificate) continue;
    const { answer, ...label } = certificate;
    const record = Object.assign(recordOf(puzzle), answerKeys(puzzle, answer), label, {
      origin: originOf(order, index),
    });
    return { record, fingerprint: fingerprintOf(puzzle, answer.solution) };
  }
  const remedy =
    clues === undefined ? "Try another seed." : `Ask for fewer than ${clues} clues, or a gentler level.`;
  throw new WorkError(
    `No ${level} ${size}×${size} ${variant} puzzle turned up in ${counted(attempts, "attempt")}. ${remedy}`,
  );
}

function originOf({ edition, seed, level, symmetry, clues }: Order, index: number): Origin {
  return {
    edition,
    seed,
    index,
    ...(level === "any" && { level }),
    ...(symmetry !== DEFAULT_SYMMETRY && { symmetry }),
    ...(clues !== undefined && { clues }),
  };
}
