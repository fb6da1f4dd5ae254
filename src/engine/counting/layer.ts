/** Small enough that 32 such digits add up exactly in a double. */
export const BASE: number = 2 ** 47;

/** A hash table from sets of heights to rows of numbers. Each number is two doubles, its low and high digit. */
export class Layer {
  /** The sets in the order of their rows. */
  readonly sets: number[] = [];
  digits: Float64Array;
  /** Open addressing, at most half full: one more than a set's position in `sets`, or 0. */
  private slots = new Int32Array(64);
  private readonly width: number;

  constructor(width: number) {
    this.width = width;
    this.digits = new Float64Array((this.slots.length / 2) * width);
  }

  /** The start of the set's row in `digits`. A new set gets a row of zeros. */
  rowFor(set: number): number {
    if (2 * this.sets.length === this.slots.length) this.grow();
    const slot = this.slotFor(set);
    this.slots[slot] ||= this.sets.push(set);
    return (this.slots[slot] - 1) * this.width;
  }

  /** Brings every digit below `BASE`. False if a number has outgrown its two digits. */
  carry(): boolean {
    const { digits } = this;
    for (let low = 0; low < this.sets.length * this.width; low += 2) {
      if (digits[low] >= BASE) {
        digits[low + 1] += Math.floor(digits[low] / BASE);
        digits[low] %= BASE;
      }
      if (digits[low + 1] >= BASE) return false;
    }
    return true;
  }

  private slotFor(set: number): number {
    const { slots, sets } = this;
    let slot = Math.imul(set, 0x9e3779b1) >>> (Math.clz32(slots.length) + 1);
    while (slots[slot] !== 0 && sets[slots[slot] - 1] !== set) slot = (slot + 1) & (slots.length - 1);
    return slot;
  }

  private grow(): void {
    const { digits } = this;
    this.digits = new Float64Array(2 * digits.length);
    this.digits.set(digits);
    this.slots = new Int32Array(2 * this.slots.length);
    for (const [position, set] of this.sets.entries()) this.slots[this.slotFor(set)] = position + 1;
  }
}
