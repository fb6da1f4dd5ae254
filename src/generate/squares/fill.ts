// Fills a board's houses at random, within its candidates. It knows nothing of constraints, but is far quicker
// than guided.ts.
import { bitCount, lowBits, lowestBit } from '../../model/bits.ts';
import type { Board } from '../../model/board.ts';
import type { Random } from '../../model/random.ts';

export const OPEN = -1;

class Filler {
  readonly ranks: number[];
  /** Placements left before this try is dropped. */
  patience = 0;
  /** For each house, the ranks that it still lacks. */
  private readonly lacking: number[];
  private readonly parksLeft: number[];
  private readonly open: number[] = [];
  private readonly masks: number[];

  constructor(
    private readonly board: Board,
    start: readonly number[],
    private readonly random: Random,
  ) {
    this.ranks = [...start];
    this.masks = start.map(() => 0);
    this.lacking = board.geometry.houses.map(() => lowBits(board.rankCount));
    this.parksLeft = board.geometry.houses.map(() => board.parks);
    for (let cell = 0; cell < start.length; cell++) {
      if (start[cell] === OPEN) this.open.push(cell);
      else this.place(cell, start[cell]);
    }
    this.open = random.shuffled(this.open);
  }

  private place(cell: number, rank: number): void {
    this.ranks[cell] = rank;
    this.masks[cell] = 0;
    for (const house of this.board.geometry.housesOfCell[cell]) {
      if (rank > 0 || --this.parksLeft[house] <= 0) this.lacking[house] &= ~(1 << rank);
    }
  }

  private lift(cell: number, rank: number): void {
    this.ranks[cell] = OPEN;
    for (const house of this.board.geometry.housesOfCell[cell]) {
      if (rank === 0) this.parksLeft[house]++;
      this.lacking[house] |= 1 << rank;
    }
  }

  /** Brings `masks` up to date, and gives the open cell with the fewest ranks. */
  private tightestCell(): number {
    let best = OPEN;
    let fewest = Number.POSITIVE_INFINITY;
    for (const cell of this.open) {
      if (this.ranks[cell] !== OPEN) continue;
      let mask = this.board.candidates[cell];
      for (const house of this.board.geometry.housesOfCell[cell]) mask &= this.lacking[house];
      this.masks[cell] = mask;
      if (bitCount(mask) >= fewest) continue;
      best = cell;
      fewest = bitCount(mask);
      if (fewest <= 1) break;
    }
    return best;
  }

  /** A rank with one place left in a house is the only choice; with no place left there is no choice. */
  private forcedChoice(): [cell: number, mask: number] | undefined {
    for (const [house, { cells }] of this.board.geometry.houses.entries()) {
      let once = 0;
      let twice = 0;
      for (const cell of cells) {
        twice |= once & this.masks[cell];
        once |= this.masks[cell];
      }
      if (this.lacking[house] & ~once) return [cells[0], 0];
      if (once === twice) continue;
      const bit = 1 << lowestBit(once & ~twice);
      for (const cell of cells) if (this.masks[cell] & bit) return [cell, bit];
    }
    return undefined;
  }

  private pickRank(mask: number): number {
    let rest = mask;
    for (let skip = this.random.below(bitCount(mask)); skip > 0; skip--) rest &= rest - 1;
    return lowestBit(rest);
  }

  fill(): boolean {
    const tightest = this.tightestCell();
    if (tightest === OPEN) return true;
    const forced = bitCount(this.masks[tightest]) > 1 ? this.forcedChoice() : undefined;
    let [cell, mask] = forced ?? [tightest, this.masks[tightest]];
    while (mask !== 0 && --this.patience > 0) {
      const rank = this.pickRank(mask);
      mask &= ~(1 << rank);
      this.place(cell, rank);
      if (this.fill()) return true;
      this.lift(cell, rank);
    }
    return false;
  }
}

/** `start` with its `OPEN` cells filled. Undefined if that takes more than `effort` placements for each, or fails. */
export function fillAtRandom(
  board: Board,
  start: readonly number[],
  random: Random,
  effort: number,
): number[] | undefined {
  const open = start.filter((rank) => rank === OPEN).length;
  // A bad early choice can cost for ever, so start again, with more patience each time.
  for (let patience = 2 * open, left = effort * open; left >= 0; patience += patience >> 3) {
    const filler = new Filler(board, start, random);
    filler.patience = ++patience;
    if (filler.fill()) return filler.ranks;
    if (filler.patience > 0) break;
    left -= patience;
  }
  return undefined;
}
