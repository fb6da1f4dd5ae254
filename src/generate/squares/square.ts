// A square is a full grid as a rank for each cell. It obeys its board's rules, and the clues of a theme.
import type { Grid } from '../../data/puzzle.ts';
import { lowBits } from '../../model/bits.ts';
import { type Board, rankOf } from '../../model/board.ts';
import { Budget } from '../../model/budget.ts';
import type { Random } from '../../model/random.ts';
import { fillAtRandom, OPEN } from './fill.ts';
import { fillBySolver } from './guided.ts';
import { randomLatinSquare } from './latin.ts';

/** Placements for each open cell, after which the plain search leaves a board to the solver. */
const PATIENCE = 200;
/** The same, for a change to a square that may well be impossible. */
const PATIENCE_WITH_CHANGES = 8;

export function squareOf(board: Board, grid: Grid): number[] {
  return grid.flatMap((values) => values.map((value) => rankOf(board, value)));
}

/** The plain search knows houses and candidates only. */
function needsSolver({ lines, constraints }: Board): boolean {
  return lines.length + constraints.length > 0;
}

/** Whether rows and columns are all that a board asks for. */
export function isPlain(board: Board): boolean {
  const { size, geometry, candidates, rankCount } = board;
  const isOpen = candidates.every((mask) => mask === lowBits(rankCount));
  return isOpen && geometry.houses.length === 2 * size && !needsSolver(board);
}

/** Any square can come up. Undefined if there is none. */
export function randomSquare(
  board: Board,
  random: Random,
  budget: Budget = new Budget(),
): number[] | undefined {
  const { size, parks } = board;
  const start = new Array<number>(size * size).fill(OPEN);
  if (needsSolver(board)) return fillBySolver(board, start, random, budget);
  if (isPlain(board)) {
    // Every grid with k parks is a Latin square whose k lowest ranks have been merged.
    const merged = Math.max(0, parks - 1);
    return randomLatinSquare(size, random).map((rank) => Math.max(0, rank - merged));
  }
  return fillAtRandom(board, start, random, PATIENCE) ?? fillBySolver(board, start, random, budget);
}

function refilled(board: Board, start: number[], random: Random, budget: Budget): number[] | undefined {
  return needsSolver(board)
    ? fillBySolver(board, start, random, budget)
    : fillAtRandom(board, start, random, PATIENCE_WITH_CHANGES);
}

/** A square near `square`, perhaps the same: a few of its rows, columns or ranks are filled anew. */
export function nearbySquare(
  board: Board,
  square: readonly number[],
  random: Random,
  budget: Budget,
): number[] {
  const { size } = board;
  const keys = [
    (cell: number): number => Math.floor(cell / size),
    (cell: number): number => cell % size,
    (cell: number): number => square[cell],
  ];
  const keyOf = random.pick(keys);
  let chosen = 0;
  for (let picks = 2 + random.below(2); picks > 0; picks--) chosen |= 1 << keyOf(random.below(square.length));
  const start = square.map((rank, cell) => ((chosen >> keyOf(cell)) & 1 ? OPEN : rank));
  return refilled(board, start, random, budget) ?? [...square];
}

/** The ranks that some house lacks or has too often. */
function misfits({ geometry, parks, rankCount }: Board, square: readonly number[]): number {
  let ranks = 0;
  for (const { cells } of geometry.houses) {
    const counts = new Array<number>(rankCount).fill(0);
    for (const cell of cells) counts[square[cell]]++;
    for (const [rank, count] of counts.entries())
      if (count !== ((rank === 0 && parks) || 1)) ranks |= 1 << rank;
  }
  return ranks;
}

/** A square of this board, from one of a board with other houses. More and more of its ranks are placed anew. */
export function refittedSquare(
  board: Board,
  near: number[],
  random: Random,
  budget: Budget,
): number[] | undefined {
  let open = misfits(board, near);
  if (open === 0) return near;
  const others = random.shuffled([...Array(board.rankCount).keys()].filter((rank) => !((open >> rank) & 1)));
  for (let more = 1; ; more *= 2) {
    for (const rank of others.splice(0, more)) open |= 1 << rank;
    const start = near.map((rank) => ((open >> rank) & 1 ? OPEN : rank));
    const square = refilled(board, start, random, budget);
    if (square || others.length === 0) return square;
  }
}
