// The exact analysis of one clued line: how many fillings fit its candidates, and which candidates they use.
//
// It fills the line from the front. What may follow depends only on the heights still free and on what a clue
// still needs: the front clue until the tallest is placed, the back clue after that. A building is seen from the
// front when no taller one is used yet, and from the back when no taller one is still free. So the search
// remembers its answer for each (position, free heights, need), and few of those are ever reached.
// That is for clues that are totals; automata.ts takes the others, and witnesses.ts the wide lines of large boards.

import { MAX_SIZE } from '../../data/puzzle.ts';
import type { ClueReader } from '../../model/automaton.ts';
import { bitCount, hasAtMostOneBit, highestBit, listBits } from '../../model/bits.ts';
import { type Board, buildingRanks, countsBuildings, type SightLine } from '../../model/board.ts';
import { analyseByAutomata } from './automata.ts';
import { Witnesses } from './witnesses.ts';

export type CluedCells = Pick<SightLine, 'cells' | 'front' | 'back'>;

export interface Analysis {
  /** How many fillings fit, up to `COUNTLESS`. A wide line with more than a few has that many. */
  count: number;
  /** For each position, the candidates that some filling uses. */
  support: Int32Array;
}

/** Also the count of a line too open to analyse, which then keeps all its candidates. */
const COUNTLESS = 2 ** 30;

/** A line with so many open cells, on a large board, is wide. Its fillings are counted only if they are few. */
const WIDE = 7;
const SMALLEST_WIDE_BOARD = 10;
const COUNTED_IF_WIDE = 8;

const MAX_STATES = 20_000;
const MEMO_BITS = 15;
const CACHE_BITS = 15;
const GOLDEN = 0x9e3779b1;

function isSmallTotal({ reader }: Board, { front, back }: CluedCells): boolean {
  return reader.weightOf !== undefined && front < 1024 && back < 1024;
}

class Analyser implements Analysis {
  count = 0;
  readonly support = new Int32Array(MAX_SIZE);
  private readonly masks = new Int32Array(MAX_SIZE);
  /** The candidates at each position or behind it. */
  private readonly later = new Int32Array(MAX_SIZE + 1);
  /** What all the ranks from each one up add to a clue. */
  private readonly weightFrom = new Int32Array(MAX_SIZE + 2);
  /** Four numbers a state: the search it belongs to, the free heights, position and need, and its count. */
  private readonly memo = new Int32Array(4 << MEMO_BITS);
  /** A line: its rules and clues, its count, its masks, and their support. */
  private cache = new Int32Array(0);
  private readonly readers: ClueReader[] = [];
  private reader = 0;
  private readonly largeClues = new Map<string, number>();
  private readonly witnesses = new WeakMap<CluedCells, Witnesses>();
  private search = 0;
  private states = 0;
  private size = 0;
  private weights: readonly number[] = [];
  private buildings = 0;
  private top = 0;
  private lastPlaceOfTop = 0;
  private counts = false;
  private front = 0;
  private back = 0;

  analyse(board: Board, line: CluedCells, masks: ArrayLike<number>): void {
    const { cells, front, back } = line;
    const { size } = board;
    const stride = 2 * size + 2;
    if (size !== this.size) this.resize(size, stride);
    const { cache, support } = this;
    const rules = this.keyOf(board, front, back);
    let hash = rules;
    for (let at = 0; at < size; at++) {
      this.masks[at] = masks[cells[at]];
      hash = Math.imul(hash ^ (hash >>> 15), GOLDEN) + this.masks[at];
    }
    const slot = (Math.imul(hash, GOLDEN) >>> (32 - CACHE_BITS)) * stride;
    let known = cache[slot] === rules;
    for (let at = 0; known && at < size; at++) known = cache[slot + 2 + at] === this.masks[at];
    if (known) {
      this.count = cache[slot + 1];
      for (let at = 0; at < size; at++) support[at] = cache[slot + 2 + size + at];
      return;
    }
    support.fill(0);
    const count = isSmallTotal(board, line)
      ? this.searchTotals(board, line)
      : analyseByAutomata(board, { front, back }, this.masks, support);
    this.count = Math.min(COUNTLESS, count ?? COUNTLESS);
    if (count === undefined) support.set(this.masks);
    cache[slot] = rules;
    cache[slot + 1] = this.count;
    for (let at = 0; at < size; at++) {
      cache[slot + 2 + at] = this.masks[at];
      cache[slot + 2 + size + at] = support[at];
    }
  }

  /** A number other than 0 for each combination of reader, parks and clues. */
  private keyOf({ reader, parks }: Board, front: number, back: number): number {
    if (reader !== this.readers[this.reader]) {
      if (!this.readers.includes(reader)) this.readers.push(reader);
      this.reader = this.readers.indexOf(reader);
    }
    const clues = front < 1024 && back < 1024 ? front | (back << 10) : -1;
    return clues < 0
      ? -this.numberOfLarge(`${this.reader} ${parks} ${front} ${back}`)
      : clues | (parks << 20) | ((this.reader + 1) << 25);
  }

  private numberOfLarge(key: string): number {
    const number = this.largeClues.get(key) ?? this.largeClues.size + 1;
    this.largeClues.set(key, number);
    return number;
  }

  private resize(size: number, stride: number): void {
    this.size = size;
    if (this.cache.length < stride << CACHE_BITS) this.cache = new Int32Array(stride << CACHE_BITS);
    else this.cache.fill(0, 0, stride << CACHE_BITS);
  }

  private searchTotals(board: Board, line: CluedCells): number | undefined {
    const { size, masks, support } = this;
    const { front, back } = line;
    let open = 0;
    for (let at = 0; at < size; at++) if (!hasAtMostOneBit(masks[at])) open++;
    if (size < SMALLEST_WIDE_BOARD || open < WIDE || board.parks > 0)
      return this.searchLine(board, front, back);
    const witnesses = this.witnesses.get(line) ?? new Witnesses(board.weights, front, back);
    this.witnesses.set(line, witnesses);
    const known = witnesses.findSupport(masks, support);
    if (!known || known > COUNTED_IF_WIDE) return known && COUNTLESS;
    const count = this.countSupported(board, line);
    return count > COUNTED_IF_WIDE ? COUNTLESS : count;
  }

  /** Counts the fillings of the line that was just analysed. */
  countSupported(board: Board, { front, back }: CluedCells): number {
    const given = this.masks.slice();
    this.masks.set(this.support);
    const count = this.searchLine(board, front, back) ?? COUNTLESS;
    this.masks.set(given);
    return count;
  }

  private searchLine(board: Board, front: number, back: number): number | undefined {
    const { size, masks, later, weightFrom } = this;
    this.weights = board.weights;
    this.buildings = buildingRanks(board);
    this.top = board.rankCount - 1;
    this.counts = countsBuildings(board);
    this.front = front;
    this.back = back;
    this.states = 0;
    this.search = (this.search + 1) | 0;
    this.lastPlaceOfTop = -1;
    later[size] = 0;
    for (let at = size - 1; at >= 0; at--) {
      later[at] = later[at + 1] | masks[at];
      if (this.lastPlaceOfTop < 0 && (masks[at] >>> this.top) & 1) this.lastPlaceOfTop = at;
    }
    weightFrom[this.top + 1] = 0;
    for (let rank = this.top; rank >= 0; rank--)
      weightFrom[rank] = weightFrom[rank + 1] + board.weights[rank];
    const count = this.fillings(0, this.buildings, front, board.parks);
    return this.states <= MAX_STATES ? count : undefined;
  }

  /** The ways to fill the line from `at` on. */
  private fillings(at: number, free: number, need: number, parks: number): number {
    if (at === this.size) return need === 0 ? 1 : 0;
    const lastChance = free & ~this.later[at + 1];
    const options = this.masks[at] & (lastChance || free | (parks > 0 ? 1 : 0));
    if (options === 0 || !hasAtMostOneBit(lastChance)) return 0;
    if (hasAtMostOneBit(options)) return this.tryEach(options, at, free, need, parks);
    const { memo } = this;
    const key = (at << 10) | need;
    let slot = (Math.imul(free ^ Math.imul(key, 0x45d9f3b), GOLDEN) >>> (32 - MEMO_BITS)) << 2;
    for (; memo[slot] === this.search; slot = (slot + 4) & (memo.length - 1)) {
      if (memo[slot + 1] === free && memo[slot + 2] === key) return memo[slot + 3];
    }
    if (++this.states > MAX_STATES) return 0;
    memo[slot] = this.search;
    memo[slot + 1] = free;
    memo[slot + 2] = key;
    memo[slot + 3] = this.tryEach(options, at, free, need, parks);
    return memo[slot + 3];
  }

  private tryEach(options: number, at: number, free: number, need: number, parks: number): number {
    let total = 0;
    for (let rest = options; rest !== 0; rest &= rest - 1) {
      const bit = rest & -rest;
      const isPark = (bit & free) === 0;
      const needed = isPark ? need : this.needAfter(highestBit(bit), at, free, need);
      if (needed < 0) continue;
      const count = this.fillings(at + 1, free & ~bit, needed, isPark ? parks - 1 : parks);
      if (count === 0) continue;
      this.support[at] |= bit;
      total = Math.min(COUNTLESS, total + count);
    }
    return total;
  }

  /** What the clue needs once `rank` stands at `at`; negative if it can no longer be met. */
  private needAfter(rank: number, at: number, free: number, need: number): number {
    const { top, weights, front, back } = this;
    if (((free >>> top) & 1) === 0) {
      if (back === 0) return 0;
      if (rank === highestBit(free)) return need - weights[rank];
      return need === 0 || (this.counts && need >= bitCount(free)) ? -1 : need;
    }
    if (rank === top) {
      if (front !== 0 && need !== weights[top]) return -1;
      return back === 0 ? 0 : back - weights[top];
    }
    if (front === 0) return 0;
    const isSeen = rank > highestBit(this.buildings & ~free);
    const needed = isSeen ? need - weights[rank] : need;
    if (isSeen && (needed < weights[top] || needed > this.weightFrom[rank + 1])) return -1;
    return this.counts && needed > this.lastPlaceOfTop - at ? -1 : needed;
  }
}

let analyser: Analyser | undefined;

/** The answer is overwritten by the next call. */
export function analyseLine(board: Board, line: CluedCells, masks: ArrayLike<number>): Analysis {
  analyser ??= new Analyser();
  analyser.analyse(board, line, masks);
  return analyser;
}

/** How many fillings a line has, however wide it is. Infinity if they are too many to count. */
export function countFillings(board: Board, line: CluedCells, masks: ArrayLike<number>): number {
  analyser ??= new Analyser();
  analyser.analyse(board, line, masks);
  const isUncounted = analyser.count === COUNTLESS && isSmallTotal(board, line);
  const count = isUncounted ? analyser.countSupported(board, line) : analyser.count;
  return count === COUNTLESS ? Number.POSITIVE_INFINITY : count;
}

/** Every filling of a line that has few, as a rank for each position. */
export function listFillings(board: Board, line: CluedCells, masks: ArrayLike<number>): number[][] {
  const local = { ...line, cells: line.cells.map((_, at) => at) };
  const expand = (along: number[]): number[][] => {
    const { count, support } = analyseLine(board, local, along);
    if (count === 0) return [];
    const left = along.map((_, at) => support[at]);
    const open = left.findIndex((mask) => !hasAtMostOneBit(mask));
    if (open < 0) return [left.map(highestBit)];
    return listBits(left[open]).flatMap((rank) => expand(left.with(open, 1 << rank)));
  };
  return expand(line.cells.map((cell) => masks[cell]));
}
