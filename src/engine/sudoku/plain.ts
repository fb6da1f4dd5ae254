// An everyday Sudoku is solved in a third of the time that it takes to compile it and start a lazy search. So the
// plainest puzzles go from their givens straight into the kernel. Whatever is unusual or malformed is declined.
import type { Grid, Puzzle } from '../../data/puzzle.ts';
import type { Budget } from '../../model/budget.ts';
import { PUZZLE_KEYS, refuseMistakenKeys } from '../../model/keys.ts';
import type { KernelSearch } from '../kernel-search.ts';
import { EXHAUSTED, PAUSED } from '../outcomes.ts';
import { sudokuKernel } from './kernel.ts';

/** Enough for the hardest known, and over in a millisecond. */
const MOST_GUESSES = 2000;
/** By given, or by the low bits of its character. A table, since no branch could predict which cells are empty. */
const CANDIDATES = Uint16Array.from({ length: 16 }, (_, digit) =>
  digit >= 1 && digit <= 9 ? 1 << (digit - 1) : 0x1ff,
);

let kernel: KernelSearch | undefined;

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
      input[row * 9 + col] = CANDIDATES[value];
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

/** Counts the solutions of what is loaded, up to `most`, and lists them in `grids`. Undefined if that takes long. */
function search(
  { exports, filling }: KernelSearch,
  most: number,
  budget: Budget,
  grids?: Grid[],
): number | undefined {
  const allowed = Math.min(MOST_GUESSES, budget.maxNodes - budget.nodes);
  let count = 0;
  let guesses = 0;
  exports.startSearch();
  for (; count < most; count++) {
    const result = exports.search(allowed - guesses);
    guesses += result >> 2;
    if ((result & 3) === PAUSED) return undefined;
    if ((result & 3) === EXHAUSTED) break;
    grids?.push(gridOf(filling));
  }
  budget.spend(guesses);
  return count;
}

/** The first solutions, up to `most`, as the general search lists them. Undefined if it declines, at no cost. */
export function plainSudokuGrids(puzzle: Puzzle, most: number, budget: Budget): Grid[] | undefined {
  if (!isPlain(puzzle)) return undefined;
  kernel ??= sudokuKernel();
  if (!kernel || !load(kernel.input, puzzle.givens as Grid)) return undefined;
  const grids: Grid[] = [];
  return search(kernel, most, budget, grids) === undefined ? undefined : grids;
}

/** Only their number, for `cells` that are known to be 81 digits and dots. */
export function plainSudokuCount(cells: string, most: number, budget: Budget): number | undefined {
  kernel ??= sudokuKernel();
  if (!kernel) return undefined;
  const { input } = kernel;
  for (let cell = 0; cell < 81; cell++) input[cell] = CANDIDATES[cells.charCodeAt(cell) & 15];
  return search(kernel, most, budget);
}
