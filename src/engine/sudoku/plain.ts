// An everyday Sudoku is solved in a third of the time that it takes to compile it and start a lazy search. So the
// plainest puzzles go from their givens straight into the kernel. Whatever is unusual or malformed is declined.
import type { Grid, Puzzle } from '../../data/puzzle.ts';
import type { Budget } from '../../model/budget.ts';
import { PUZZLE_KEYS, refuseMistakenKeys } from '../../model/keys.ts';
import { EXHAUSTED, PAUSED } from '../outcomes.ts';
import { sudokuKernel } from './kernel.ts';

/** Enough for the hardest known, and over in a millisecond. */
const MOST_GUESSES = 2000;
const ANY_DIGIT = 0x1ff;

let kernel: ReturnType<typeof sudokuKernel>;

const hasLength = (list: unknown, length: number): list is number[] =>
  Array.isArray(list) && list.length === length;

function isPlain(puzzle: Puzzle): boolean {
  const box = puzzle?.box;
  if (!hasLength(box, 2) || box[0] !== 3 || box[1] !== 3 || puzzle.size !== 9) return false;
  if (Object.getPrototypeOf(puzzle) !== Object.prototype || !hasLength(puzzle.givens, 9)) return false;
  let hasOthers = false;
  for (const key of Object.getOwnPropertyNames(puzzle)) {
    if (key === 'size' || key === 'box' || key === 'givens') continue;
    if (PUZZLE_KEYS.includes(key as keyof Puzzle)) return false;
    hasOthers = true;
  }
  if (hasOthers) refuseMistakenKeys(puzzle);
  return true;
}

function load(input: Uint16Array, givens: Grid): boolean {
  for (let row = 0; row < 9; row++) {
    const values = givens[row];
    if (!hasLength(values, 9)) return false;
    for (let col = 0; col < 9; col++) {
      const value = values[col];
      if (typeof value !== 'number' || (value & 15) !== value || value > 9) return false;
      // Without a branch, since nothing can predict which cells are empty.
      input[row * 9 + col] = ((1 << value) >> 1) | (ANY_DIGIT & ((value - 1) >> 31));
    }
  }
  return true;
}

function gridOf(ranks: Uint8Array): Grid {
  const grid: Grid = new Array(9);
  for (let row = 0; row < 9; row++) {
    const values = [0, 0, 0, 0, 0, 0, 0, 0, 0];
    for (let col = 0; col < 9; col++) values[col] = ranks[row * 9 + col] + 1;
    grid[row] = values;
  }
  return grid;
}

/** The first solutions, up to `most`, as the general search lists them. Undefined if it declines, at no cost. */
export function plainSudokuGrids(puzzle: Puzzle, most: number, budget: Budget): Grid[] | undefined {
  if (!isPlain(puzzle)) return undefined;
  kernel ??= sudokuKernel();
  if (!kernel || !load(kernel.input, puzzle.givens as Grid)) return undefined;
  const allowed = Math.min(MOST_GUESSES, budget.maxNodes - budget.nodes);
  const grids: Grid[] = [];
  let guesses = 0;
  kernel.exports.startSearch();
  while (grids.length < most) {
    const result = kernel.exports.search(allowed - guesses);
    guesses += result >> 2;
    if ((result & 3) === PAUSED) return undefined;
    if ((result & 3) === EXHAUSTED) break;
    grids.push(gridOf(kernel.filling));
  }
  budget.spend(guesses);
  return grids;
}
