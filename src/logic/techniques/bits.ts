import { isSingle } from "../../core/digits.ts";

// A set too large for one number is a run of words in an Int32Array: member m is bit m % 32 of word m / 32.

export const WORD_BITS = 32;

export function wordsFor(members: number): number {
  return (members + WORD_BITS - 1) >> 5;
}

/** Adds a member to the set that starts at word `start`. */
export function include(sets: Int32Array, start: number, member: number): void {
  sets[start + (member >> 5)] |= 1 << (member & 31);
}

export function includes(sets: Int32Array, start: number, member: number): boolean {
  return (sets[start + (member >> 5)] & (1 << (member & 31))) !== 0;
}

export function hasTwoBits(bits: number): boolean {
  const rest = bits & (bits - 1);
  return rest !== 0 && isSingle(rest);
}

/** The items whose indexes are set in `bits`. */
export function picked<T>(items: readonly T[], bits: number): T[] {
  return items.filter((_, index) => (bits >> index) & 1);
}

/** Working memory whose first `length` entries are zero: the same array again, if it is long enough. */
export function cleared(memory: Int32Array, length: number): Int32Array {
  return memory.length < length ? new Int32Array(length * 2) : memory.fill(0, 0, length);
}
