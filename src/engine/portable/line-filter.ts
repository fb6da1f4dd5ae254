// The exact filter for a clued line: it keeps just the candidates that occur in some filling of the line.
//
// Walk the line from its front, and let S be the set of heights used so far. Until the tallest is placed, a
// height is seen from the front when it tops all of S. After that, it is seen from the back when it tops
// all the heights still unused. So one running total serves both clues, and (S, parks used, total) is all
// that the rest of the walk depends on. Each such state is explored once: about 2ⁿ of them, not n! fillings.
import { bitCount, hasAtMostOneBit, highestBit } from '../../model/bits.ts';
import { type Board, buildingRanks, type SightLine } from '../../model/board.ts';

/** Lines with more states than this wait until the search has decided some of their cells. */
const MAX_STATES = 1 << 20;
const MAX_STAMP = 0x7fff;

/** Per state, `stamp` if it leads to a filling and `-stamp` if not. A new stamp clears the whole table. */
let verdicts: Int16Array | undefined;
let stamp = 0;

export class LineFilter {
  /** After `run`, the candidates to keep at each position. */
  readonly supported: Int32Array;
  private readonly masks: Int32Array;
  /** What using each rank adds to a state's number. Decided ranks follow from the position, and add less. */
  private readonly stateSteps: Int32Array;
  private readonly board: Board;
  private readonly heights: number;
  private readonly tallest: number;
  private readonly verdicts: Int16Array;
  private front = 0;
  private back = 0;

  constructor(board: Board) {
    this.board = board;
    this.supported = new Int32Array(board.size);
    this.masks = new Int32Array(board.size);
    this.stateSteps = new Int32Array(board.rankCount);
    this.heights = buildingRanks(board);
    this.tallest = board.rankCount - 1;
    verdicts ??= new Int16Array(MAX_STATES);
    this.verdicts = verdicts;
  }

  /** False if the line has no filling. Decided heights must already have left the line's other cells. */
  run(line: SightLine, candidates: Int32Array): boolean {
    const { masks, supported } = this;
    let open = 0;
    for (let at = 0; at < masks.length; at++) {
      masks[at] = candidates[line.cells[at]];
      if (!hasAtMostOneBit(masks[at])) open |= masks[at] & this.heights;
    }
    const totals = Math.max(line.front, line.back) + 1;
    let step = totals * masks.length;
    if (step * 2 ** bitCount(open) > MAX_STATES) {
      supported.set(masks);
      return true;
    }
    for (let rank = 0; rank <= this.tallest; rank++) {
      const isOpen = (open >>> rank) & 1;
      this.stateSteps[rank] = totals + isOpen * step;
      step <<= isOpen;
    }
    if (stamp === MAX_STAMP) {
      this.verdicts.fill(0);
      stamp = 0;
    }
    stamp++;
    supported.fill(0);
    this.front = line.front;
    this.back = line.back;
    return this.canFinish(0, 0, 0, 0);
  }

  private canFinish(at: number, used: number, total: number, state: number): boolean {
    const unused = this.heights & ~used;
    if (at === this.masks.length) return unused === 0 && total === this.back;
    const known = this.verdicts[state + total];
    if (known === stamp || known === -stamp) return known > 0;

    const { weights, parks } = this.board;
    const isPastTallest = used >>> this.tallest !== 0;
    const clue = isPastTallest ? this.back : this.front;
    const parkIsLeft = parks > at - bitCount(used) ? 1 : 0;
    let found = false;
    for (let choices = this.masks[at] & (unused | parkIsLeft); choices !== 0; ) {
      const rank = highestBit(choices);
      choices ^= 1 << rank;
      const isSeen = (isPastTallest ? unused >>> rank : (used >>> rank) | 1) === 1;
      let next = clue > 0 && isSeen ? total + weights[rank] : total;
      if (next > clue) continue;
      if (rank === this.tallest) {
        if (next !== clue) continue;
        next = this.back > 0 ? weights[rank] : 0;
        if (next > this.back) continue;
      }
      if (this.canFinish(at + 1, used | ((1 << rank) & this.heights), next, state + this.stateSteps[rank])) {
        this.supported[at] |= 1 << rank;
        found = true;
      }
    }
    this.verdicts[state + total] = found ? stamp : -stamp;
    return found;
  }
}
