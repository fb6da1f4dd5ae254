// Looks for one filling of a line without parks whose clues are totals.
//
// It places the heights from the tallest down, so a building is seen from an end just when it stands nearer to it
// than all that are placed. That settles both clues early, and leaves little more than a matching.
import { MAX_SIZE } from '../../data/puzzle.ts';
import { hasAtMostOneBit, highestBit, lowBits, lowestBit, reverseBits } from '../../model/bits.ts';

const FEW_DEAD_ENDS = 24;
const MAX_DEAD_ENDS = 6000;
const MEMO_BITS = 13;
const NEVER = 1 << 20;
const ROW = MAX_SIZE + 1;

/** Bounds on what a clue sees of the lots nearest to it. They overlook that a height may be wanted twice. */
class Outlook {
  /** At `count * ROW + lots`, for so many lots filled from the lowest `count` heights. */
  private readonly least = new Int32Array(ROW * ROW).fill(NEVER, 1, ROW);
  private readonly most = new Int32Array(ROW * ROW).fill(-NEVER, 1, ROW);

  /** `places` has each rank's positions, which `fromBack` turns round. */
  survey(places: Int32Array, weights: readonly number[], fromBack: boolean): void {
    const { least, most } = this;
    const size = weights.length;
    for (let rank = 0, lower = 0; rank < size; rank++) {
      const own = fromBack ? reverseBits(places[rank]) >>> (32 - size) : places[rank];
      const [without, within] = [rank * ROW, (rank + 1) * ROW];
      const lastPlace = highestBit(own);
      let low = NEVER;
      let high = -NEVER;
      for (let lots = 1; lots <= size; lots++) {
        if (((lower >>> (lots - 1)) & 1) === 0) {
          low = NEVER;
          high = -NEVER;
        }
        if ((own >>> (lots - 1)) & 1) {
          low = Math.min(low, least[without + lots - 1] + weights[rank]);
          high = Math.max(high, most[without + lots - 1] + weights[rank]);
        }
        const mayStandBehind = lastPlace >= lots;
        least[within + lots] = mayStandBehind ? Math.min(low, least[without + lots]) : low;
        most[within + lots] = mayStandBehind ? Math.max(high, most[without + lots]) : high;
      }
      lower |= own;
    }
  }

  allows(count: number, lots: number, need: number): boolean {
    return this.least[count * ROW + lots] <= need && need <= this.most[count * ROW + lots];
  }
}

export class Seeker {
  /** The filling that was found: the position of each rank. */
  readonly found = new Uint8Array(MAX_SIZE);
  /** For each rank, the positions to try first. */
  readonly wanted = new Int32Array(MAX_SIZE);
  /** For each rank, the positions that it may take. */
  readonly places = new Int32Array(MAX_SIZE);
  /** For each rank, the positions that a lower one may take. */
  private readonly lower = new Int32Array(MAX_SIZE);
  private readonly ofLine = [new Outlook(), new Outlook()];
  private readonly ofSearch = [new Outlook(), new Outlook()];
  private fromFront = this.ofLine[0];
  private fromBack = this.ofLine[1];
  /** Three numbers a dead end: the search it belongs to, the free positions, and what both clues need. */
  private readonly memo = new Int32Array(3 << MEMO_BITS);
  private search = 0;
  private patience = 0;
  private weights: readonly number[] = [];
  private front = 0;
  private back = 0;

  /** Takes up a line. `places` may then lose positions, but gain none. */
  begin(weights: readonly number[], front: number, back: number): void {
    this.weights = weights;
    this.front = front;
    this.back = back;
    this.survey(this.ofLine);
  }

  /** Whether `places` allow a filling. Undefined if that is too hard to tell. */
  seek(): boolean | undefined {
    const { places, lower } = this;
    for (let rank = 1; rank < this.weights.length; rank++) lower[rank] = lower[rank - 1] | places[rank - 1];
    // Bounds for these very places cost more than most searches do.
    return (
      this.attempt(this.ofLine, FEW_DEAD_ENDS) ?? this.attempt(this.survey(this.ofSearch), MAX_DEAD_ENDS)
    );
  }

  private survey(outlooks: Outlook[]): Outlook[] {
    if (this.front) outlooks[0].survey(this.places, this.weights, false);
    if (this.back) outlooks[1].survey(this.places, this.weights, true);
    return outlooks;
  }

  private attempt(outlooks: Outlook[], patience: number): boolean | undefined {
    const size = this.weights.length;
    this.fromFront = outlooks[0];
    this.fromBack = outlooks[1];
    this.patience = patience;
    this.search = (this.search + 1) | 0;
    if (this.place(size - 1, lowBits(size), size, -1, this.front, this.back)) return true;
    return this.patience < 0 ? undefined : false;
  }

  /** The taller heights stand from `first` to `last`, and leave the clues to need `near` and `far`. */
  private place(rank: number, free: number, first: number, last: number, near: number, far: number): boolean {
    if (rank < 0) return true;
    const lastChance = free & ~this.lower[rank];
    let options = this.places[rank] & (lastChance || free);
    if (options === 0 || !hasAtMostOneBit(lastChance) || this.patience < 0) return false;
    const needs = (near << 10) | far;
    const isFork = !hasAtMostOneBit(options);
    if (isFork && this.memo[this.slotOf(free, needs)] === this.search) return false;
    const { front, back, weights } = this;
    while (options !== 0) {
      const at = lowestBit(options & this.wanted[rank] || options);
      options &= ~(1 << at);
      const nextFirst = Math.min(first, at);
      const nextLast = Math.max(last, at);
      const nextNear = front && at < first ? near - weights[rank] : near;
      const nextFar = back && at > last ? far - weights[rank] : far;
      if (front && !this.fromFront.allows(rank, nextFirst, nextNear)) continue;
      if (back && !this.fromBack.allows(rank, weights.length - 1 - nextLast, nextFar)) continue;
      this.found[rank] = at;
      if (this.place(rank - 1, free & ~(1 << at), nextFirst, nextLast, nextNear, nextFar)) return true;
    }
    if (isFork) this.rememberDeadEnd(free, needs);
    return false;
  }

  private rememberDeadEnd(free: number, needs: number): void {
    const slot = this.slotOf(free, needs);
    this.memo[slot] = this.search;
    this.memo[slot + 1] = free;
    this.memo[slot + 2] = needs;
    this.patience--;
  }

  /** Where this state is remembered, or else may be. */
  private slotOf(free: number, needs: number): number {
    const { memo } = this;
    let index = Math.imul(free ^ Math.imul(needs, 0x45d9f3b), 0x9e3779b1) >>> (32 - MEMO_BITS);
    while (memo[3 * index] === this.search && (memo[3 * index + 1] !== free || memo[3 * index + 2] !== needs))
      index = (index + 1) & lowBits(MEMO_BITS);
    return 3 * index;
  }
}
