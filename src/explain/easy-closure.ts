// The easy techniques once more, for the generator: clues and givens are added one by one, and nothing is allocated.
// Its twin is `deduce(board, 'easy')`. Five rules about clues do the work of all, since the others are cases of them.

import { hasAtMostOneBit, highestBit, lowBits, lowestBit } from '../model/bits.ts';
import { type Board, countsBuildings, rankOf } from '../model/board.ts';
import { type Item, isClue } from '../model/items.ts';
import { ruleIdsOf } from '../model/rules.ts';
import { ranksAbove } from './core/notes.ts';
import { RULE_PARTS } from './rules.generated.ts';

/** Whether the board has only houses and counting clues, and no rule with techniques of its own. */
export function suitsEasyClosure(board: Board): boolean {
  const { size, parks, constraints, candidates, puzzle } = board;
  const isPlain = parks === 0 && constraints.length === 0 && candidates.length === size * size;
  return isPlain && countsBuildings(board) && !ruleIdsOf(puzzle).some((rule) => rule in RULE_PARTS);
}

/** It starts from the board's candidates, without its clues. All that is added must hold for one solution. */
export class EasyClosure {
  private readonly board: Board;
  private readonly top: number;
  /** A house's two strips, from the front and from the back, are `2 * house` and the next. */
  private readonly strips: number[][] = [];
  /** The candidates of each cell, and then the clue of each strip. */
  private readonly state: Int32Array;
  private readonly cellCount: number;
  private readonly saved: Int32Array[] = [];
  private depth = 0;
  private readonly changedHouses: number[] = [];
  private readonly isWaiting: Uint8Array;

  constructor(board: Board) {
    const { size, candidates, geometry } = board;
    this.board = board;
    this.top = size - 1;
    this.cellCount = candidates.length;
    this.state = new Int32Array(this.cellCount + 4 * size).fill(lowBits(size), 0, this.cellCount);
    this.isWaiting = new Uint8Array(geometry.houses.length);
    for (const { cells } of geometry.houses.slice(0, 2 * size))
      this.strips.push([...cells], cells.toReversed());
    for (const [cell, mask] of candidates.entries()) this.keep(cell, mask);
  }

  get masks(): Int32Array {
    return this.state.subarray(0, this.cellCount);
  }

  add(item: Item): void {
    const { board, state, top, cellCount } = this;
    if (!isClue(item)) {
      this.keep(item.row * board.size + item.col, 1 << rankOf(board, item.value));
      return;
    }
    const { side, index, value } = item;
    const house = side === 'left' || side === 'right' ? index : board.size + index;
    const strip = 2 * house + (side === 'left' || side === 'top' ? 0 : 1);
    const cells = this.strips[strip];
    state[cellCount + strip] = value;
    for (let at = 0; at < value - 1; at++) this.keep(cells[at], lowBits(top + at + 2 - value));
    const facesEnough = value + state[cellCount + (strip ^ 1)] === board.size + 1;
    if (value === 1 || facesEnough) this.keep(cells[value - 1], 1 << top);
    this.notice(house);
  }

  /** Draws all conclusions, and tells whether they fill the grid. */
  solves(): boolean {
    const { changedHouses, state, cellCount } = this;
    for (let next = 0; next < changedHouses.length; next++) this.examine(changedHouses[next]);
    changedHouses.length = 0;
    for (let cell = 0; cell < cellCount; cell++) if (!hasAtMostOneBit(state[cell])) return false;
    return true;
  }

  /** Remembers the state for `restore`. Both come after `solves`. */
  save(): void {
    this.saved[this.depth] ??= new Int32Array(this.state.length);
    this.saved[this.depth++].set(this.state);
  }

  restore(): void {
    this.state.set(this.saved[--this.depth]);
  }

  private notice(house: number): void {
    if (this.isWaiting[house]) return;
    this.isWaiting[house] = 1;
    this.changedHouses.push(house);
  }

  private keep(cell: number, ranks: number): void {
    if (this.state[cell] & ~ranks) this.narrow(cell, this.state[cell] & ranks);
  }

  private narrow(cell: number, mask: number): void {
    const { state } = this;
    const { houses, housesOfCell } = this.board.geometry;
    const own = housesOfCell[cell];
    state[cell] = mask;
    for (let each = 0; each < own.length; each++) {
      this.notice(own[each]);
      if (!hasAtMostOneBit(mask)) continue;
      const { cells } = houses[own[each]];
      for (let at = 0; at < cells.length; at++) {
        if (state[cells[at]] & mask && cells[at] !== cell) this.narrow(cells[at], state[cells[at]] & ~mask);
      }
    }
  }

  private examine(house: number): void {
    const { state, strips } = this;
    const { cells } = this.board.geometry.houses[house];
    this.isWaiting[house] = 0;
    let once = 0;
    let twice = 0;
    let open = 0;
    for (let at = 0; at < cells.length; at++) {
      const mask = state[cells[at]];
      twice |= once & mask;
      once |= mask;
      if (!hasAtMostOneBit(mask)) open |= mask;
    }
    const lone = open & ~twice;
    for (let at = 0; lone && at < cells.length; at++) if (state[cells[at]] & lone) this.keep(cells[at], lone);
    if (open === 0 || lone || 2 * house >= strips.length) return;
    for (let strip = 2 * house; strip <= 2 * house + 1; strip++) {
      const clue = state[this.cellCount + strip];
      if (clue === 2) this.runnerUp(strips[strip]);
      if (clue > 1) this.fullView(strips[strip], clue);
    }
  }

  private runnerUp(cells: readonly number[]): void {
    for (let at = 1; at < cells.length; at++) {
      const isNearestPlace = this.state[cells[at]] >>> this.top;
      this.keep(cells[at], ~(1 << (this.top - 1)));
      if (isNearestPlace) return;
    }
  }

  /** As in techniques/full-view.ts. It stops at its first change, which has the house examined again. */
  private fullView(cells: readonly number[], clue: number): void {
    const { state, top } = this;
    let seen = 0;
    let missing = clue;
    let seenRanks = 0;
    let firstPlace = -1;
    for (let at = 0, ceiling = -1; at < cells.length && ceiling < top; at++) {
      const mask = state[cells[at]];
      if (lowestBit(mask) >= ceiling) {
        seen |= 1 << at;
        seenRanks |= mask;
        missing--;
      }
      ceiling = Math.max(ceiling, highestBit(mask));
      firstPlace = at;
    }
    if (missing !== 1 - (seenRanks >>> top)) return;
    const waiting = this.changedHouses.length;
    for (let rest = seen; rest !== 0 && this.changedHouses.length === waiting; rest &= rest - 1) {
      const screen = lowestBit(rest);
      const isLast = hasAtMostOneBit(rest);
      const end = isLast ? (missing ? firstPlace : cells.length) : lowestBit(rest & (rest - 1));
      const lower = lowBits(highestBit(state[cells[screen]]));
      if (isLast && missing) this.keep(cells[firstPlace], lower | (1 << top));
      if (end > screen + 1) this.hideBehind(cells, screen, end, lower);
    }
  }

  private hideBehind(cells: readonly number[], screen: number, end: number, lower: number): void {
    let union = 0;
    let least = 0;
    for (let at = screen + 1; at < end; at++) {
      this.keep(cells[at], lower);
      union |= this.state[cells[at]];
      least = Math.max(least, lowestBit(this.state[cells[at]]));
    }
    for (let at = screen + 2; at < end; at++) union &= union - 1;
    this.keep(cells[screen], ranksAbove(Math.max(least, lowestBit(union))));
  }
}
