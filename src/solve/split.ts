// Cuts a puzzle into parts by giving one cell each of its possible values, again and again in the part that
// looks largest. Nothing here depends on time, chance or the search engine, so every machine cuts alike.
import { Propagator } from '../engine/portable/propagator.ts';
import { bitCount, highestBit } from '../model/bits.ts';
import { type Board, compile, valueOfRank } from '../model/board.ts';
import { Budget, type SearchOptions } from '../model/budget.ts';
import { PuzzleError } from '../model/errors.ts';
import { cellAt } from '../model/geometry.ts';
import { withItems } from '../model/items.ts';
import { quoted } from '../model/names.ts';
import type { Puzzle } from '../model/puzzle.ts';
import { Random } from '../model/random.ts';
import { normalizePuzzle } from '../model/validate.ts';

export interface SplitOptions extends SearchOptions {
  /** The fewest parts wanted, 1 to 100,000. */
  parts: number;
}

/** Says which part of which puzzle this is. `index` runs from 0 to `total - 1`. */
export interface SplitLabel {
  of: string;
  index: number;
  total: number;
}

export type Part = Puzzle & { split: SplitLabel };

export const MAX_PARTS = 100_000;
/** Above this size, filtering a clued line costs more than even parts are worth. */
const LARGEST_FILTERED_SIZE = 10;

interface Choice {
  cell: number;
  rank: number;
}

interface Branch {
  choices: Choice[];
  /** The logarithm of the ways to pick a candidate in each cell: 0 when solved, and -1 when refuted. */
  weight: number;
  /** The cell to cut at next, or -1 if the weight is not above 0. */
  cell: number;
}

/** The open cell with the fewest candidates, and among those the tallest, as it settles the most clues. */
function cellToCut(candidates: Int32Array): number {
  const cost = (mask: number): number =>
    bitCount(mask) < 2 ? Infinity : bitCount(mask) * 32 - highestBit(mask);
  const costs = Array.from(candidates, cost);
  const least = Math.min(...costs);
  return least === Infinity ? -1 : costs.indexOf(least);
}

class Cutter {
  private readonly propagator: Propagator;
  /** The candidates before any choice, or nothing if the puzzle is refuted at once. */
  private readonly start: Int32Array | undefined;

  constructor(
    private readonly board: Board,
    private readonly budget: Budget,
  ) {
    const lines = board.size <= LARGEST_FILTERED_SIZE ? board.lines : [];
    this.propagator = new Propagator({ ...board, lines }, budget);
    this.start = this.propagator.propagate() ? this.propagator.candidates.slice() : undefined;
  }

  branch(choices: Choice[]): Branch {
    const { propagator, start } = this;
    const refuted = { choices, weight: -1, cell: -1 };
    if (!start || choices.some(({ cell, rank }) => (start[cell] & (1 << rank)) === 0)) return refuted;
    propagator.candidates.set(start);
    for (const { cell, rank } of choices) propagator.keepOnly(cell, 1 << rank);
    if (!propagator.propagate()) return refuted;
    // Whole numbers, since the last digits of a logarithm differ between machines.
    const weight = propagator.candidates.reduce(
      (sum, mask) => sum + Math.round(16 * Math.log2(bitCount(mask))),
      0,
    );
    return { choices, weight, cell: cellToCut(propagator.candidates) };
  }

  cut({ choices }: Branch, cell: number): Branch[] {
    this.budget.spend();
    return Array.from({ length: this.board.rankCount }, (_, rank) =>
      this.branch([...choices, { cell, rank }]),
    );
  }

  /** Any cell that is not given, though reasoning may have decided it; -1 if there is none. */
  emptyCell({ choices }: Branch): number {
    const { candidates, puzzle } = this.board;
    const givens = puzzle.givens?.flat() ?? [];
    return candidates.findIndex(
      (_, cell) => !givens[cell] && choices.every((choice) => choice.cell !== cell),
    );
  }
}

/** Parts that may have solutions, and up to `wanted` that have none. Each round cuts the heavier half. */
function cutEvenly(cutter: Cutter, wanted: number): { live: Branch[]; refuted: Branch[] } {
  const whole = cutter.branch([]);
  let [live, refuted]: Branch[][] = whole.weight < 0 ? [[], [whole]] : [[whole], []];
  while (live.length < wanted && live[0]?.weight > 0) {
    const children: Branch[] = [];
    let taken = 0;
    while (
      taken < live.length / 2 &&
      live[taken].weight > 0 &&
      live.length - taken + children.length < wanted
    ) {
      for (const child of cutter.cut(live[taken], live[taken++].cell)) {
        if (child.weight >= 0) children.push(child);
        else if (refuted.length < wanted) refuted.push(child);
      }
    }
    live = [...live.slice(taken), ...children].sort((a, b) => b.weight - a.weight);
  }
  return { live, refuted };
}

/** A puzzle with few solutions still gives as many parts as a job array expects; most are then unsolvable. */
function cutUp(cutter: Cutter, wanted: number): Branch[] {
  const { live, refuted } = cutEvenly(cutter, wanted);
  const waiting = [...live, ...refuted.slice(0, Math.max(0, wanted - live.length))];
  const full: Branch[] = [];
  let next = 0;
  while (next < waiting.length && full.length + waiting.length - next < wanted) {
    const branch = waiting[next++];
    const cell = cutter.emptyCell(branch);
    if (cell < 0) full.push(branch);
    else waiting.push(...cutter.cut(branch, cell));
  }
  return [...full, ...waiting.slice(next)];
}

/** 64 bits that tell puzzles apart. Symbols and keys such as `id` make no difference. */
function hashOf({ symbols, ...rules }: Puzzle): string {
  const random = new Random(JSON.stringify(rules));
  return [random.next(), random.next()].map((word) => word.toString(16).padStart(8, '0')).join('');
}

/** As `split`, but each part is written out only when it is asked for. */
export function* listParts(puzzle: Puzzle, options: SplitOptions): Generator<Part> {
  const wanted = options?.parts;
  if (!Number.isInteger(wanted) || wanted < 1 || wanted > MAX_PARTS) {
    throw new PuzzleError(`parts is ${quoted(wanted)}, but must be a whole number from 1 to ${MAX_PARTS}`);
  }
  const whole = normalizePuzzle(puzzle);
  const board = compile(whole);
  const branches = cutUp(new Cutter(board, Budget.from(options)), wanted);
  const of = hashOf(whole);
  for (const [index, { choices }] of branches.entries()) {
    const givens = choices.map(({ cell, rank }) => ({
      ...cellAt(board.size, cell),
      value: valueOfRank(board, rank),
    }));
    yield { ...normalizePuzzle(withItems(whole, givens)), split: { of, index, total: branches.length } };
  }
}

/**
 * Cuts a puzzle, by adding givens, into `parts` or more puzzles that share no solution and together have all
 * of its own. There are fewer only when no cell is left to give. Throws `BudgetError` if the budget runs out.
 */
export function split(puzzle: Puzzle, options: SplitOptions): Part[] {
  return [...listParts(puzzle, options)];
}
