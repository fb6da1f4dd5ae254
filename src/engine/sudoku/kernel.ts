import type { Board } from '../../model/board.ts';
import type { Budget } from '../../model/budget.ts';
import type { Geometry } from '../../model/geometry.ts';
import { KernelModule } from '../../model/webassembly.ts';
import type { Attempt } from '../attempt.ts';
import { KernelSearch, type SearchExports } from '../kernel-search.ts';
import { BINARY } from './binary.generated.ts';

const module = new KernelModule<SearchExports>(BINARY);
const idle: KernelSearch[] = [];

/** A cell's houses start with its row and its column, and there are 18 of those. */
function isInUsualBox([, , house]: readonly number[], cell: number): boolean {
  return house === 18 + 3 * Math.floor(cell / 27) + Math.floor((cell % 9) / 3);
}

let lastAccepted: Geometry | undefined;

/** The 27 houses of a 9×9 Sudoku with any candidates, and nothing else. */
function accepts({ size, parks, geometry, lines, constraints }: Board): boolean {
  if (size !== 9 || parks > 0 || lines.length > 0 || constraints.length > 0) return false;
  if (geometry !== lastAccepted) {
    if (geometry.houses.length !== 27 || !geometry.housesOfCell.every(isInUsualBox)) return false;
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
