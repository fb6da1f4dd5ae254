// A clue counts records. Each step of a sequence picks one number out of its options; a pick that beats all
// earlier ones is a record and scores that step's weight; the scores must add up to the clue.
//
// After a step, the state is the score and the record so far. For each score, the possible records are the
// bits of one word, so a step costs a few operations per score:
//
//   the record stands    records & above(options)      some option is lower than it
//   the record falls     options & above(records)      the option beats some record
//
// A backward pass finds the states from which the clue can still be met. A forward pass then finds the picks
// that lead into them.

/** Working space and one pure function over it, so any number of searches can share one. */
export interface Records {
  /** Input, by step: the numbers that it may pick. */
  readonly options: Int32Array;
  /** Input, by step: more numbers. Going forward, it may also pick those of them that do not fit. */
  readonly spare: Int32Array;
  /** Output, by step: the numbers, offered or not, that join the earlier steps to a good finish. */
  readonly fitting: Int32Array;
  /**
   * The last record must be one of `lastRecords`. Weights fall by one a step from `firstWeight`, down to 1.
   * Picks differ, except that with `parks` the number 0 comes so often, and neither scores nor hides.
   */
  sweep(steps: number, clue: number, lastRecords: number, firstWeight: number, parks: number): void;
}

/** The numbers higher than the lowest member; none for the empty set. */
function above(set: number): number {
  return set ^ -set;
}

/** The numbers lower than the highest member; none for the empty set. */
function below(set: number): number {
  return set === 0 ? 0 : 0x7fffffff >> Math.clz32(set);
}

/** So many different picks cannot all be low. */
function possibleAfter(step: number, parks: number): number {
  return -1 << Math.max(0, step - Math.max(0, parks - 1));
}

/** Every score up to the sum of 1 to 32, and room to read one weight beyond. */
const MOST_SCORES = 576;

export class PortableRecords implements Records {
  readonly options: Int32Array = new Int32Array(32);
  readonly spare: Int32Array = new Int32Array(32);
  readonly fitting: Int32Array = new Int32Array(32);
  /** At `step * width + score`: the records after that step from which the clue can still be met. */
  private readonly finishing = new Int32Array(32 * MOST_SCORES);
  /** By score: the records that the steps so far can lead to. */
  private readonly reached = new Int32Array(MOST_SCORES);

  sweep(steps: number, clue: number, lastRecords: number, firstWeight: number, parks: number): void {
    const width = clue + 1;
    const lastRow = (steps - 1) * width;
    for (let score = 0; score < clue; score++) this.finishing[lastRow + score] = 0;
    this.finishing[lastRow + clue] = lastRecords & possibleAfter(steps - 1, parks);
    for (let step = steps - 1; step > 0; step--) {
      this.stepBack(step, width, Math.max(1, firstWeight - step), parks);
    }
    this.start(width, firstWeight, Math.min(1, parks));
    for (let step = 1; step < steps; step++) {
      this.stepForward(step, width, Math.max(1, firstWeight - step), parks);
    }
  }

  private stepBack(step: number, width: number, weight: number, parks: number): void {
    const { finishing } = this;
    const picks = this.options[step];
    const standing = above(picks) | (picks & Math.min(1, parks));
    const possible = possibleAfter(step - 1, parks);
    for (let at = step * width, end = at + width; at < end; at++) {
      const beaten = at + weight < end ? below(finishing[at + weight] & picks) : 0;
      finishing[at - width] = ((finishing[at] & standing) | beaten) & possible;
    }
  }

  private start(width: number, weight: number, park: number): void {
    const { finishing, reached } = this;
    const picks = this.offer(0, (weight < width ? finishing[weight] & ~park : 0) | (finishing[0] & park));
    for (let score = 0; score < width; score++) reached[score] = 0;
    reached[0] = picks & park;
    reached[weight] = picks & ~park;
  }

  private stepForward(step: number, width: number, weight: number, parks: number): void {
    const { finishing, reached } = this;
    const park = Math.min(1, parks);
    let hiding = 0;
    let beating = 0;
    for (let score = 0, at = step * width; score < width; score++, at++) {
      hiding |= reached[score] & finishing[at];
      if (score >= weight) beating |= above(reached[score - weight]) & finishing[at];
    }
    const picks = this.offer(step, beating | below(hiding) | (hiding & park));
    const standing = above(picks) | (picks & park);
    const possible = possibleAfter(step, parks);
    for (let score = width - 1; score >= 0; score--) {
      const fresh = score >= weight ? above(reached[score - weight]) & picks : 0;
      reached[score] = ((reached[score] & standing) | fresh) & possible;
    }
  }

  /** Notes what fits at this step, and returns the picks to go on with. */
  private offer(step: number, fitting: number): number {
    this.fitting[step] = fitting;
    return this.options[step] | (this.spare[step] & ~fitting);
  }
}
