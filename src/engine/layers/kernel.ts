// The host's side of the kernel that searches by layers.
import { type Board, countsBuildings } from '../../model/board.ts';
import type { Budget } from '../../model/budget.ts';
import { type Address, KernelModule } from '../../model/webassembly.ts';
import type { Attempt } from '../attempt.ts';
import { KernelSearch, type SearchExports } from '../kernel-search.ts';
import { PAUSED } from '../outcomes.ts';
import type { Tally } from '../tally.ts';
import { BINARY } from './binary.generated.ts';

const MAX_SIZE = 8;
const GUESSES_PER_COUNT = 8192;

interface Exports extends SearchExports {
  CLUES: Address;
  solutions: { value: number };
  loadBoard(size: number): void;
  count(maxGuesses: number): number;
}

class Kernel extends KernelSearch<Exports> {
  private readonly clues = new Uint8Array(this.exports.memory.buffer, this.exports.CLUES.value, 4 * MAX_SIZE);

  override load(board: Board): void {
    const { size, lines } = board;
    super.load(board);
    this.clues.fill(0);
    for (const { house, front, back } of lines) {
      const lane = house < size ? house : house - size + MAX_SIZE;
      this.clues[lane] = front;
      this.clues[lane + 2 * MAX_SIZE] = back;
    }
    this.exports.loadBoard(size);
  }
}

const module = new KernelModule<Exports>(BINARY);
const idle: Kernel[] = [];

/** Rows and columns up to 8×8 with any candidates, without parks, and with clues that count buildings. */
function hasLayers(board: Board): boolean {
  const { size, parks, geometry, constraints } = board;
  const isLatin = geometry.houses.length === 2 * size && parks === 0 && constraints.length === 0;
  return isLatin && size > 1 && size <= MAX_SIZE && countsBuildings(board);
}

function kernelFor(board: Board): Kernel | undefined {
  if (!hasLayers(board)) return undefined;
  if (idle.length > 0) return idle.pop();
  const exports = module.instantiate();
  return exports && new Kernel(exports);
}

/** Undefined for a board that the kernel cannot take, and where WebAssembly cannot run. */
export function layeredFillings(board: Board, budget: Budget, patience: number): Attempt | undefined {
  return kernelFor(board)?.attempt(board, budget, patience, idle);
}

/** False, adding nothing, where `layeredFillings` is undefined. */
export function countByLayers(board: Board, tally: Tally, budget: Budget): boolean {
  const kernel = kernelFor(board);
  if (!kernel) return false;
  const { exports } = kernel;
  try {
    kernel.load(board);
    exports.startSearch();
    for (let result = PAUSED; (result & 3) === PAUSED; budget.spend(result >> 2)) {
      result = exports.count(Math.min(GUESSES_PER_COUNT, budget.maxNodes - budget.nodes + 1));
      tally.add(BigInt(exports.solutions.value));
    }
    return true;
  } finally {
    idle.push(kernel);
  }
}
