import type { Board } from '../../model/board.ts';
import type { Budget } from '../../model/budget.ts';
import type { Geometry } from '../../model/geometry.ts';
import { KernelModule } from '../../model/webassembly.ts';
import type { Attempt } from '../attempt.ts';
import { KernelSearch, type SearchExports } from '../kernel-search.ts';
import { BINARY } from './binary.generated.ts';

const module = new KernelModule<SearchExports>(BINARY);
const idle: KernelSearch[] = [];

/** The house of each of the three kinds that a cell is in. */
const HOUSES_OF_CELL = Array.from({ length: 81 }, (_, cell) => {
  const [row, col] = [Math.floor(cell / 9), cell % 9];
  return [row, 9 + col, 18 + 3 * Math.floor(row / 3) + Math.floor(col / 3)];
}).join(' ');

let lastAccepted: Geometry | undefined;

/** The 27 houses of a 9×9 Sudoku with any candidates, and nothing else. */
function accepts({ size, parks, geometry, lines, constraints }: Board): boolean {
  if (size !== 9 || parks > 0 || lines.length > 0 || constraints.length > 0) return false;
  if (geometry !== lastAccepted) {
    if (geometry.houses.length !== 27 || geometry.housesOfCell.join(' ') !== HOUSES_OF_CELL) return false;
    lastAccepted = geometry;
  }
  return true;
}

export function sudokuKernel(): KernelSearch | undefined {
  const exports = module.instantiate();
  return exports && new KernelSearch(exports);
}

/** Undefined for any other board, and where WebAssembly cannot run. */
export function sudokuFillings(board: Board, budget: Budget, patience: number): Attempt | undefined {
  return accepts(board) ? (idle.pop() ?? sudokuKernel())?.attempt(board, budget, patience, idle) : undefined;
}
