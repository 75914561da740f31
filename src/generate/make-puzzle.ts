import { WorkError } from "../core/errors.ts";
import { counted } from "../core/prose.ts";
import type { Edition } from "../editions/edition.ts";
import { levelsAllowed } from "../editions/edition.ts";
import { editionNumbered } from "../editions/editions.ts";
import type { PuzzleSpec } from "../editions/spec.ts";
import { originOf } from "../editions/spec.ts";
import { type Fingerprint, fingerprintOf } from "../variants/fingerprint.ts";
import { answerKeys, type GeneratedRecord, type Origin, recordOf } from "../variants/record.ts";
import { admit } from "./gate.ts";

export interface MadePuzzle {
  readonly record: GeneratedRecord;
  readonly fingerprint: Fingerprint;
}

/** The puzzles with indexes from `first` on. Each is a pure function of the spec and its index. */
export function makePuzzles(spec: PuzzleSpec, first: number, count: number): MadePuzzle[] {
  const edition = editionNumbered(spec.edition);
  const origin = originOf(spec, first);
  return Array.from({ length: count }, (_, offset) =>
    makePuzzle(edition, spec, { ...origin, index: first + offset }),
  );
}

/** The first of the edition's attempts that passes the gate. */
function makePuzzle(edition: Edition, spec: PuzzleSpec, origin: Origin): MadePuzzle {
  const levels = levelsAllowed(edition.offers, spec);
  let attempts = 0;
  for (const puzzle of edition.attempts(spec, origin.index)) {
    attempts++;
    const verified = puzzle && admit(puzzle, levels);
    if (!verified) continue;
    const { answer, ...label } = verified;
    const record = Object.assign(recordOf(puzzle), answerKeys(puzzle, answer), label, { origin });
    return { record, fingerprint: fingerprintOf(puzzle, answer.solution) };
  }
  const { variant, size, level, clues } = spec;
  const remedy =
    clues === undefined ? "Try another seed." : `Ask for fewer than ${clues} clues, or a gentler level.`;
  throw new WorkError(
    `No ${level} ${size}×${size} ${variant} puzzle turned up in ${counted(attempts, "attempt")}. ${remedy}`,
  );
}
