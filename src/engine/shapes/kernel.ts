// The host's side of the kernel that counts by shapes.
import { type Board, clueCount } from '../../model/board.ts';
import type { Budget } from '../../model/budget.ts';
import { type Address, type KernelExports, KernelModule } from '../../model/webassembly.ts';
import { COUNTING_HOST, listenForReports } from '../reports.ts';
import type { Tally } from '../tally.ts';
import { BINARY } from './binary.generated.ts';

const MAX_SIZE = 8;
const MAX_CLUES = 16;
/** A kernel's memory never shrinks, so one that has grown past this is not kept. */
const MOST_IDLE_BYTES = 2 ** 23;

interface Exports extends KernelExports {
  INPUT: Address;
  WEIGHTS: Address;
  CLUES: Address;
  countAll(size: number, parks: number, rankCount: number, wanted: number): void;
}

const module = new KernelModule<Exports>(BINARY);
let idle: Exports | undefined;

/** Three vectors, with a lane for each clue: its value, its house, and 1 if it looks from the back. */
function clueVectors({ lines }: Board): Uint8Array {
  const vectors = new Uint8Array(3 * MAX_CLUES);
  let lane = 0;
  for (const { house, front, back } of lines) {
    for (const [fromBack, value] of [front, back].entries()) {
      if (value === 0) continue;
      vectors[lane] = value;
      vectors[MAX_CLUES + lane] = house;
      vectors[2 * MAX_CLUES + lane++] = fromBack;
    }
  }
  return vectors;
}

/** Rows and columns up to 8×8, with any candidates, parks, and up to sixteen clues that are totals. */
export function hasShapes(board: Board): boolean {
  const { size, rankCount, geometry, constraints } = board;
  const isLatin = geometry.houses.length === 2 * size && constraints.length === 0;
  return isLatin && size <= MAX_SIZE && rankCount > 1 && clueCount(board) <= MAX_CLUES;
}

/** False, adding nothing, for a board that it cannot take and where WebAssembly cannot run. */
export function countByShapes(board: Board, tally: Tally, budget: Budget): boolean {
  if (!hasShapes(board)) return false;
  const kernel = idle ?? module.instantiate(COUNTING_HOST);
  if (!kernel) return false;
  idle = undefined;
  const bytes = new Uint8Array(kernel.memory.buffer);
  bytes.set(board.candidates, kernel.INPUT.value);
  bytes.set(board.weights, kernel.WEIGHTS.value);
  bytes.set(clueVectors(board), kernel.CLUES.value);
  try {
    kernel.countAll(board.size, board.parks, board.rankCount, listenForReports(1n, tally, budget));
    return true;
  } finally {
    if (kernel.memory.buffer.byteLength <= MOST_IDLE_BYTES) idle = kernel;
  }
}
