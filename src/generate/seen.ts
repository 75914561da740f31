import type { Fingerprint } from "../variants/fingerprint.ts";

/** The fingerprints met so far. A `Set` would take several times the memory, and stops at 16 million. */
export class Seen {
  /** Open addressing, with 0 for a free slot. Never more than three quarters full. */
  private slots = new Float64Array(1024);
  /** How many there are. */
  size = 0;

  /** Remembers a fingerprint. False if it was already there. */
  add(fingerprint: Fingerprint): boolean {
    const slot = slotFor(this.slots, fingerprint);
    if (this.slots[slot] !== 0) return false;
    this.slots[slot] = fingerprint;
    if (++this.size > this.slots.length * 0.75) this.grow();
    return true;
  }

  has(fingerprint: Fingerprint): boolean {
    return this.slots[slotFor(this.slots, fingerprint)] !== 0;
  }

  private grow(): void {
    const larger = new Float64Array(this.slots.length * 2);
    for (const fingerprint of this.slots)
      if (fingerprint !== 0) larger[slotFor(larger, fingerprint)] = fingerprint;
    this.slots = larger;
  }
}

function slotFor(slots: Float64Array, fingerprint: Fingerprint): number {
  const last = slots.length - 1;
  let slot = fingerprint & last;
  while (slots[slot] !== 0 && slots[slot] !== fingerprint) slot = (slot + 1) & last;
  return slot;
}
