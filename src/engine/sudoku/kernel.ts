import type { Board } from '../../model/board.ts';
import type { Budget } from '../../model/budget.ts';
import { KernelModule } from '../../model/webassembly.ts';
import { type Attempt, KernelSearch, type SearchExports } from '../kernel-search.ts';
import { BINARY } from './binary.generated.ts';

const module = new KernelModule<SearchExports>(BINARY);
const idle: KernelSearch[] = [];

function isPlainSudoku({ size, parks, lines, puzzle }: Board): boolean {
  return size === 9 && puzzle.box?.[0] === 3 && !puzzle.diagonals && parks === 0 && lines.length === 0;
}

function createKernel(): KernelSearch | undefined {
  const exports = module.instantiate();
  return exports && new KernelSearch(exports);
}

/** Undefined for any other board, and where WebAssembly cannot run. */
export function sudokuFillings(board: Board, budget: Budget, patience: number): Attempt | undefined {
  return isPlainSudoku(board)
    ? (idle.pop() ?? createKernel())?.attempt(board, budget, patience, idle)
    : undefined;
}
