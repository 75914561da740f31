import { countBits, DIGIT_SYMBOLS, isSingle, lowestBit } from "../../core/digits.ts";

/**
 * The one argument behind naked subsets, hidden subsets and fish. Each of several claimants must take one of
 * its options, and no two the same. If n of them have only n options between them, nobody else gets those.
 */
class LockedSetFinder {
  /** Each claimant's options, as bits. Fill it in, then call `find`. */
  readonly options = new Int32Array(DIGIT_SYMBOLS.length);
  /** After a find: the claimants in the set, as bits. */
  members = 0;
  /** After a find: the options that they use up. */
  taken = 0;
  private claimants = 0;
  private setSize = 0;

  /** Looks for a set of exactly this size that takes an option away from some other claimant. */
  find(claimants: number, setSize: number): boolean {
    let eligible = 0;
    for (let i = 0; i < claimants; i++) {
      const options = this.options[i];
      if (!isSingle(options) && countBits(options) <= setSize) eligible |= 1 << i;
    }
    this.claimants = claimants;
    this.setSize = setSize;
    return this.extend(eligible, 0, 0, setSize);
  }

  private extend(eligible: number, members: number, taken: number, needed: number): boolean {
    let rest = eligible;
    for (let spare = countBits(eligible) - needed; spare >= 0; spare--) {
      const member = lowestBit(rest);
      rest &= rest - 1;
      const wider = taken | this.options[member];
      if (countBits(wider) > this.setSize) continue;
      const joined = members | (1 << member);
      if (needed > 1 ? this.extend(rest, joined, wider, needed - 1) : this.accept(joined, wider)) return true;
    }
    return false;
  }

  private accept(members: number, taken: number): boolean {
    this.members = members;
    this.taken = taken;
    for (let i = 0; i < this.claimants; i++) {
      if (this.options[i] & taken && (members & (1 << i)) === 0) return true;
    }
    return false;
  }
}

export const lockedSet = new LockedSetFinder();
