// A puzzle compiled for solving. Variants become data here, so that solvers never ask which one they have.
//
// Solvers work on ranks, which keep the order of heights and start at 0. With parks, rank 0 is the park and
// rank h is height h; without, rank h - 1 is height h. A set of candidates has bit r set for rank r.

import { EMPTY, type Grid, PARK, type Puzzle } from '../data/puzzle.ts';
import { lowBits } from './bits.ts';
import { type Geometry, geometryOf } from './geometry.ts';
import { assertPuzzle } from './validate.ts';

/** A row or column with at least one clue. */
export interface SightLine {
  /** Its position in `geometry.houses`. */
  house: number;
  /** Left to right, or top to bottom. */
  cells: readonly number[];
  /** The clue before the first cell, or 0. */
  front: number;
  /** The clue after the last cell, or 0. */
  back: number;
}

export interface Board {
  puzzle: Puzzle;
  size: number;
  /** When above 0, every house holds rank 0 this many times. Any other rank it holds once. */
  parks: number;
  rankCount: number;
  /** What a seen building of each rank adds to a clue: 1, or its height with sums; 0 for a park. */
  weights: readonly number[];
  geometry: Geometry;
  lines: readonly SightLine[];
  /** For each cell to fill, the ranks that the givens leave it before any reasoning. */
  candidates: readonly number[];
}

/** A rank for each cell to fill. */
export type Filling = ArrayLike<number>;

export function rankOf({ parks }: Pick<Board, 'parks'>, value: number): number {
  if (value === PARK) return 0;
  return parks > 0 ? value : value - 1;
}

export function valueOfRank({ parks }: Pick<Board, 'parks'>, rank: number): number {
  if (parks === 0) return rank + 1;
  return rank === 0 ? PARK : rank;
}

/** Every rank but the park's. */
export function buildingRanks({ rankCount, parks }: Board): number {
  return lowBits(rankCount) & (parks > 0 ? ~1 : -1);
}

function listSightLines(puzzle: Puzzle, { houses }: Geometry): SightLine[] {
  const { size, left, right, top, bottom } = puzzle;
  const lines: SightLine[] = [];
  for (let house = 0; house < 2 * size; house++) {
    const front = (house < size ? left?.[house] : top?.[house - size]) ?? 0;
    const back = (house < size ? right?.[house] : bottom?.[house - size]) ?? 0;
    if (front !== 0 || back !== 0) lines.push({ house, cells: houses[house].cells, front, back });
  }
  return lines;
}

/** In a single-line puzzle the lower rows only forbid heights. A repeat in a column forbids them all. */
function heightsFreeInColumn(givens: Grid, col: number): number {
  let taken = 0;
  for (let row = 1; row < givens.length; row++) {
    if (givens[row][col] === EMPTY) continue;
    const bit = 1 << (givens[row][col] - 1);
    if (taken & bit) return 0;
    taken |= bit;
  }
  return ~taken;
}

/** Validates the puzzle, so it throws `PuzzleError` on malformed input. */
export function compile(puzzle: Puzzle): Board {
  assertPuzzle(puzzle);
  const { size, givens, parks = 0 } = puzzle;
  const geometry = geometryOf(puzzle);
  const rankCount = parks > 0 ? size - parks + 1 : size;
  const weights: number[] = [];
  const candidates: number[] = [];
  const lines = listSightLines(puzzle, geometry);
  const board: Board = { puzzle, size, parks, rankCount, weights, geometry, lines, candidates };
  for (let rank = 0; rank < rankCount; rank++) {
    const height = Math.max(0, valueOfRank(board, rank));
    weights.push(puzzle.sums ? height : Math.min(1, height));
  }
  const anyRank = lowBits(rankCount);
  for (let row = 0; candidates.length < geometry.cellCount; row++) {
    for (let col = 0; col < size; col++) {
      const given = givens ? givens[row][col] : EMPTY;
      const ranks = given === EMPTY ? anyRank : 1 << rankOf(board, given);
      candidates.push(puzzle.singleLine && givens ? ranks & heightsFreeInColumn(givens, col) : ranks);
    }
  }
  return board;
}

/** The rows that a solver filled, followed by the untouched ones of a single-line puzzle. */
export function gridOf(board: Board, filling: Filling): Grid {
  const { size, puzzle, geometry } = board;
  const grid: Grid = [];
  for (let row = 0; row < size; row++) {
    const values: number[] = [];
    for (let col = 0, cell = row * size; col < size; col++, cell++) {
      values.push(
        cell < geometry.cellCount ? valueOfRank(board, filling[cell]) : (puzzle.givens?.[row][col] ?? EMPTY),
      );
    }
    grid.push(values);
  }
  return grid;
}
