// The analysis of a wide open line, which has far too many fillings to count. One filling that uses a candidate is
// enough to keep it, and most of those that were found before still fit when the line is asked about again.
import { MAX_SIZE } from '../../data/puzzle.ts';
import { bitCount, lowestBit } from '../../model/bits.ts';
import { Seeker } from './seeker.ts';

/** A line remembers 32 fillings for each. */
const WORDS = 4;

const places = new Int32Array(MAX_SIZE);
let seeker: Seeker | undefined;

/** Some fillings of one line. Which they are changes how long an answer takes, but not the candidates kept. */
export class Witnesses {
  private readonly weights: readonly number[];
  private readonly front: number;
  private readonly back: number;
  /** For each position and rank, the set of the fillings that use it. */
  private readonly users: Int32Array;
  /** For each filling, the position of each rank. */
  private readonly fillings: Uint8Array;
  private next = 0;

  constructor(weights: readonly number[], front: number, back: number) {
    this.weights = weights;
    this.front = front;
    this.back = back;
    this.users = new Int32Array(weights.length ** 2 * WORDS);
    this.fillings = new Uint8Array(weights.length * 32 * WORDS);
  }

  /**
   * Writes the candidates that some filling uses to `support`, with those that are too hard to rule out. Returns how
   * many fillings it knows of, or nothing if it could not even tell whether there is one.
   */
  findSupport(masks: Int32Array, support: Int32Array): number | undefined {
    seeker ??= new Seeker();
    const { weights, front, back } = this;
    const { wanted } = seeker;
    const size = weights.length;
    let known = this.recall(masks, wanted);
    let isCovered = known > 0;
    for (let rank = 0; rank < size; rank++) isCovered &&= wanted[rank] === 0;
    if (!isCovered) {
      seeker.places.set(places);
      seeker.begin(weights, front, back);
    }
    if (known === 0) {
      const isFound = seeker.seek();
      if (!isFound) return isFound === false ? 0 : undefined;
      known += this.remember(seeker);
    }
    for (let at = 0; at < size; at++) support[at] = masks[at];
    for (let rank = size - 1; rank >= 0; rank--) {
      while (wanted[rank] !== 0) {
        const bit = wanted[rank] & -wanted[rank];
        for (let other = 0; other < size; other++) seeker.places[other] = places[other] & ~bit;
        seeker.places[rank] = bit;
        wanted[rank] &= ~bit;
        const isFound = seeker.seek();
        if (isFound) known += this.remember(seeker);
        if (isFound !== false) continue;
        places[rank] &= ~bit;
        support[lowestBit(bit)] &= ~(1 << rank);
      }
    }
    return known;
  }

  /** Counts the fillings that still fit, and lists for each rank its places and those that none of them uses. */
  private recall(masks: Int32Array, unused: Int32Array): number {
    const { users } = this;
    const size = this.weights.length;
    let [a, b, c, d] = [-1, -1, -1, -1];
    for (let at = 0; at < size; at++) {
      let [e, f, g, h] = [0, 0, 0, 0];
      for (let rest = masks[at]; rest !== 0; rest &= rest - 1) {
        const from = (at * size + lowestBit(rest)) * WORDS;
        e |= users[from];
        f |= users[from + 1];
        g |= users[from + 2];
        h |= users[from + 3];
      }
      a &= e;
      b &= f;
      c &= g;
      d &= h;
      places[at] = unused[at] = 0;
    }
    for (let at = 0; at < size; at++) {
      for (let rest = masks[at]; rest !== 0; rest &= rest - 1) {
        const rank = lowestBit(rest);
        const from = (at * size + rank) * WORDS;
        places[rank] |= 1 << at;
        if (!((users[from] & a) | (users[from + 1] & b) | (users[from + 2] & c) | (users[from + 3] & d)))
          unused[rank] |= 1 << at;
      }
    }
    return bitCount(a) + bitCount(b) + bitCount(c) + bitCount(d);
  }

  /** In place of the oldest. */
  private remember({ found, wanted }: Seeker): 1 {
    const { users, fillings, next } = this;
    const size = this.weights.length;
    const [word, bit] = [next >> 5, 1 << (next & 31)];
    for (let rank = 0; rank < size; rank++) {
      users[(fillings[next * size + rank] * size + rank) * WORDS + word] &= ~bit;
      users[(found[rank] * size + rank) * WORDS + word] |= bit;
      fillings[next * size + rank] = found[rank];
      wanted[rank] &= ~(1 << found[rank]);
    }
    this.next = (next + 1) % (32 * WORDS);
    return 1;
  }
}
