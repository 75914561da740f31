import { WorkError } from "../core/errors.ts";
import { counted } from "../core/prose.ts";
import { Random } from "../core/random.ts";
import { DEFAULT_SYMMETRY } from "../core/symmetry.ts";
import type { PuzzleSpec } from "../editions/spec.ts";
import { variantsNamed } from "../variants/catalogue.ts";
import { type Fingerprint, fingerprintOf } from "../variants/fingerprint.ts";
import { offersOf } from "../variants/offers.ts";
import { answerKeys, type GeneratedRecord, type Origin, recordOf } from "../variants/record.ts";
import { admit } from "./gate.ts";
import { givensPolicy } from "./givens-policy.ts";
import { type Brief, setPuzzle } from "./set-puzzle.ts";

export interface MadePuzzle {
  readonly record: GeneratedRecord;
  readonly fingerprint: Fingerprint;
}

/** Far more than any offered kind needs. Small boards get the most: their attempts are cheap, and rarely hard. */
function attemptsAllowed(side: number): number {
  return side <= 6 ? 100_000 : side <= 9 ? 10_000 : 1_000;
}

/** The puzzles of an order with indexes from `first` on. Each is a pure function of the order and its index. */
export function makePuzzles(spec: PuzzleSpec, first: number, count: number): MadePuzzle[] {
  const { size, symmetry, clues } = spec;
  const variants = variantsNamed(spec.variant);
  const levels = spec.level === "any" ? offersOf(variants)[size] : [spec.level];
  const ceiling = levels[levels.length - 1];
  const givens = clues === undefined ? givensPolicy(variants, size, ceiling) : { target: clues };
  const brief = { variants, size, levels, symmetry, givens };
  return Array.from({ length: count }, (_, offset) => makePuzzle(spec, first + offset, brief));
}

function makePuzzle(spec: PuzzleSpec, index: number, brief: Brief): MadePuzzle {
  const { edition, seed, variant, size, level, symmetry, clues } = spec;
  const side = brief.variants.find((each) => each.side)?.side ?? size;
  const attempts = attemptsAllowed(side);
  for (let attempt = 0; attempt < attempts; attempt++) {
    const random = new Random(edition, seed, variant, size, level, symmetry, clues ?? null, index, attempt);
    const puzzle = setPuzzle(brief, random);
    const verified = puzzle && admit(puzzle, brief.levels);
    if (!verified) continue;
    const { answer, ...label } = verified;
    const record = Object.assign(recordOf(puzzle), answerKeys(puzzle, answer), label, {
      origin: originOf(spec, index),
    });
    return { record, fingerprint: fingerprintOf(puzzle, answer.solution) };
  }
  const remedy =
    clues === undefined ? "Try another seed." : `Ask for fewer than ${clues} clues, or a gentler level.`;
  throw new WorkError(
    `No ${level} ${size}×${size} ${variant} puzzle turned up in ${counted(attempts, "attempt")}. ${remedy}`,
  );
}

function originOf({ edition, seed, level, symmetry, clues }: PuzzleSpec, index: number): Origin {
  return {
    edition,
    seed,
    index,
    ...(level === "any" && { level }),
    ...(symmetry !== DEFAULT_SYMMETRY && { symmetry }),
    ...(clues !== undefined && { clues }),
  };
}
