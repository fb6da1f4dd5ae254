// A house pairs its cells with its ranks. When some cells have only as many ranks as they are cells (a Hall
// set), no other cell can have those. Clause learning alone needs exponential time to see that.
//
// The propagator works on tokens: one per height, and one per park, so that a house has as many tokens as cells.
import { hasAtMostOneBit, lowestBit } from '../../model/bits.ts';
import type { Board } from '../../model/board.ts';
import type { Causes } from '../causes.ts';
import { HALL_SET, NONE, reasonOf, type Trail } from '../trail.ts';

export class Matching {
  private readonly trail: Trail;
  private readonly size: number;
  private readonly extraParks: number;
  /** At `house * 32 + token`: the position that holds it in the last pairing, which is mended, not rebuilt. */
  private readonly holders: Int32Array;
  /** By position: the tokens it may take. */
  private readonly tokens = new Int32Array(32);
  /** By time: the ranks of the Hall set behind that entry of the trail. */
  private readonly hallRanksAt: Int32Array;
  private freeTokens = 0;
  private visited = 0;

  constructor(board: Board, trail: Trail) {
    this.trail = trail;
    this.size = board.size;
    this.extraParks = Math.max(0, board.parks - 1);
    this.holders = new Int32Array(trail.places.length).map((_, at) => at & 31);
    this.hallRanksAt = new Int32Array(trail.cellAt.length);
  }

  filter(house: number): boolean {
    const { trail, tokens, holders, size } = this;
    const row = house * 32;
    let open = 0;
    let unpaired = 0;
    this.freeTokens = 0;
    for (let token = 0; token < size; token++) {
      const position = holders[row + token];
      const options = this.tokensOf(trail.candidates[trail.houseCells[row + position]]);
      tokens[position] = options;
      if (!hasAtMostOneBit(options)) open |= options;
      if ((options >>> token) & 1) continue;
      unpaired |= 1 << position;
      this.freeTokens |= 1 << token;
    }
    if (unpaired !== 0 && !this.mend(house, unpaired)) return false;
    while (open !== 0) {
      const hallSet = this.smallestHallSet(row, open);
      open &= ~hallSet;
      this.reserve(house, hallSet, open);
    }
    return true;
  }

  /** The causes are that the cells of the Hall set have lost all other ranks. */
  explain(house: number, target: number, time: number, causes: Causes): number {
    const { trail } = this;
    const otherRanks = ~this.hallRanksAt[time];
    for (let seat = house * 32, end = seat + this.size; seat < end; seat++) {
      const cell = trail.houseCells[seat];
      if (cell !== target && (trail.candidatesBefore(cell, time) & otherRanks) === 0)
        causes.add(cell, otherRanks);
    }
    return otherRanks;
  }

  private tokensOf(ranks: number): number {
    return (ranks << this.extraParks) | (-(ranks & 1) & ((1 << this.extraParks) - 1));
  }

  private mend(house: number, unpaired: number): boolean {
    for (let rest = unpaired; rest !== 0; rest &= rest - 1) {
      this.visited = 0;
      if (this.findToken(house * 32, lowestBit(rest))) continue;
      // The next call expects every position to hold some token, even one that it may not have.
      for (let free = this.freeTokens; rest !== 0; rest &= rest - 1, free &= free - 1) {
        this.holders[house * 32 + lowestBit(free)] = lowestBit(rest);
      }
      this.hallRanksAt[this.trail.length] = this.visited >>> this.extraParks;
      return this.trail.fail(reasonOf(HALL_SET, house), NONE);
    }
    return true;
  }

  /** Gives the position a token, moving others along if need be. */
  private findToken(row: number, position: number): boolean {
    const free = this.tokens[position] & this.freeTokens;
    if (free !== 0) {
      this.freeTokens ^= free & -free;
      this.holders[row + lowestBit(free)] = position;
      return true;
    }
    const fresh = this.tokens[position] & ~this.visited;
    this.visited |= fresh;
    for (let rest = fresh; rest !== 0; rest &= rest - 1) {
      if (!this.findToken(row, this.holders[row + lowestBit(rest)])) continue;
      this.holders[row + lowestBit(rest)] = position;
      return true;
    }
    return false;
  }

  /** A token leads to the other options of its holder. This finds a closed set in which each leads to all. */
  private smallestHallSet(row: number, open: number): number {
    const { tokens, holders } = this;
    for (let start = open & -open; ; ) {
      let ahead = start;
      for (let done = 0; done !== ahead && ahead !== open; ) {
        const token = lowestBit(ahead & ~done);
        done |= 1 << token;
        ahead |= tokens[holders[row + token]];
      }
      let behind = start;
      for (let before = 0; before !== behind; ) {
        before = behind;
        for (let rest = ahead & ~behind; rest !== 0; rest &= rest - 1) {
          if (tokens[holders[row + lowestBit(rest)]] & behind) behind |= rest & -rest;
        }
      }
      const beyond = ahead & ~behind;
      if (beyond === 0) return ahead;
      start = beyond & -beyond;
    }
  }

  /** Takes the Hall set's ranks from the holders of the other tokens. */
  private reserve(house: number, hallSet: number, others: number): void {
    const { trail, tokens } = this;
    const ranks = hallSet >>> this.extraParks;
    for (let rest = others; rest !== 0; rest &= rest - 1) {
      const position = this.holders[house * 32 + lowestBit(rest)];
      if ((tokens[position] & hallSet) === 0) continue;
      tokens[position] &= ~hallSet;
      this.hallRanksAt[trail.length] = ranks;
      trail.narrow(trail.houseCells[house * 32 + position], ~ranks, reasonOf(HALL_SET, house));
    }
  }
}
