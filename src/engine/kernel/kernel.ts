// The host's side of the general kernel; assembly/board.ts describes the memory that is filled in here.
import { type Board, countsBuildings } from '../../model/board.ts';
import type { Budget } from '../../model/budget.ts';
import type { Geometry } from '../../model/geometry.ts';
import { type Address, KernelModule } from '../../model/webassembly.ts';
import type { Attempt } from '../attempt.ts';
import { KernelSearch, type SearchExports } from '../kernel-search.ts';
import { COUNTING_HOST, listenForReports } from '../reports.ts';
import type { Tally } from '../tally.ts';
import { BINARY } from './binary.generated.ts';

const MAX_SIZE = 16;
const MAX_CLUED_SIZE = 13;
const MAX_HOUSES = 3 * MAX_SIZE + 2;
const SLOTS_PER_HOUSE = 16;

interface Exports extends SearchExports {
  LINKS: Address;
  HOUSES_OF_SLOT: Address;
  CLUES: Address;
  loadBoard(size: number, parks: number, rowCount: number, houseCount: number): void;
  countAll(wanted: number): void;
}

class Kernel extends KernelSearch<Exports> {
  private readonly clues = new Uint8Array(this.exports.memory.buffer, this.exports.CLUES.value);
  private geometry: Geometry | undefined;

  private linkSlots({ houses, housesOfCell }: Geometry): void {
    const { memory, LINKS, HOUSES_OF_SLOT } = this.exports;
    const links = new Uint16Array(memory.buffer, LINKS.value);
    const houseSets = new BigUint64Array(memory.buffer, HOUSES_OF_SLOT.value);
    for (const [cell, own] of housesOfCell.entries()) {
      const slots = own.map((house) => house * SLOTS_PER_HOUSE + houses[house].cells.indexOf(cell));
      const houseSet = own.reduce((set, house) => set | (1n << BigInt(house)), 0n);
      for (const [at, slot] of slots.entries()) {
        links[slot] = slots[(at + 1) % slots.length];
        houseSets[slot] = houseSet;
      }
    }
  }

  protected override load(board: Board): void {
    const { size, parks, geometry, lines } = board;
    super.load(board);
    if (geometry !== this.geometry) this.linkSlots(geometry);
    this.geometry = geometry;
    this.clues.fill(0, 0, 2 * geometry.houses.length);
    for (const { house, front, back } of lines) {
      this.clues[2 * house] = front;
      this.clues[2 * house + 1] = back;
    }
    this.exports.loadBoard(size, parks, geometry.cellCount / size, geometry.houses.length);
  }

  count(board: Board, weight: bigint, tally: Tally, budget: Budget): void {
    this.load(board);
    this.exports.countAll(listenForReports(weight, tally, budget));
  }
}

const module = new KernelModule<Exports>(BINARY);
const idle: Kernel[] = [];

/** Any houses and candidates that fit its memory, with clues that count buildings, and nothing else. */
function accepts(board: Board): boolean {
  const { size, geometry, lines, constraints } = board;
  if (constraints.length > 0 || geometry.houses.length > MAX_HOUSES) return false;
  return lines.length > 0 ? size <= MAX_CLUED_SIZE && countsBuildings(board) : size <= MAX_SIZE;
}

function kernelFor(board: Board): Kernel | undefined {
  if (!accepts(board)) return undefined;
  if (idle.length > 0) return idle.pop();
  const exports = module.instantiate(COUNTING_HOST);
  return exports && new Kernel(exports);
}

/** Undefined for a board that the kernel cannot take, and where WebAssembly cannot run. */
export function kernelFillings(board: Board, budget: Budget, patience: number): Attempt | undefined {
  return kernelFor(board)?.attempt(board, budget, patience, idle);
}

/** Adds `weight` to the tally for each solution. False, adding nothing, where `kernelFillings` is undefined. */
export function kernelCount(board: Board, weight: bigint, tally: Tally, budget: Budget): boolean {
  const kernel = kernelFor(board);
  if (!kernel) return false;
  try {
    kernel.count(board, weight, tally, budget);
    return true;
  } finally {
    idle.push(kernel);
  }
}
