// Which strikes a move could rest on, judged by its evidence alone. It may name too many, but never too few.

import type { Board } from "../core/board.ts";
import { maskOf } from "../core/digits.ts";
import type { Move } from "../logic/step.ts";
import { digitsClaimed, squaresOfClaim } from "../logic/step.ts";
import type { Fall } from "./look-ahead.ts";

/** Adds to `reads`, by cell, the candidates whose absence the move may depend on. */
export function addReads(reads: Int32Array, { saw, strike, place }: Move, board: Board): void {
  const facts = Object.values(saw);
  const hasHouses = facts.some((fact) => "houses" in fact);
  // Fillings weighed against a house depend on the other clues that cross it, wherever those reach.
  if (hasHouses && saw.ways) {
    reads.fill(board.allDigits);
    return;
  }
  const claims = facts.flatMap((fact) => ("chains" in fact ? fact.chains.flat() : []));
  let named = claims.reduce((digits, claim) => digits | digitsClaimed(claim), 0);
  for (const fact of facts) if ("digits" in fact) named |= fact.digits;
  // A pattern of one digit in some houses says nothing of any other.
  const oneDigit = hasHouses && saw.digit && "digits" in saw.digit && saw.digit.digits === named && !saw.clue;
  // A total or a count for a whole house depends on every digit there.
  const inHouses = saw.total || saw.count ? board.allDigits : named || board.allDigits;
  for (const fact of facts) {
    if ("cells" in fact) for (const cell of fact.cells) reads[cell] |= oneDigit ? named : board.allDigits;
    if (!("houses" in fact)) continue;
    for (const { cells } of fact.houses) for (const cell of cells) reads[cell] |= inHouses;
  }
  for (const cell of claims.flatMap(squaresOfClaim)) reads[cell] = board.allDigits;
  if (named === 0) for (const { cell } of [...strike, ...place]) reads[cell] = board.allDigits;
}

/** By cell, the candidates that must be gone for a digit to fall. */
export function readsOf({ cell, digit, house, by }: Fall, board: Board): Int32Array {
  const reads = new Int32Array(board.area);
  if (by) addReads(reads, by.move, board);
  else if (house) for (const other of house.cells) reads[other] = other === cell ? 0 : maskOf(digit);
  else reads[cell] = board.allDigits & ~maskOf(digit);
  return reads;
}
