// The host's side of the general kernel; assembly/board.ts describes the memory that is filled in here.
import { type Board, countsBuildings } from '../../model/board.ts';
import type { Budget } from '../../model/budget.ts';
import type { Geometry } from '../../model/geometry.ts';
import { type Address, KernelModule } from '../../model/webassembly.ts';
import type { Attempt } from '../attempt.ts';
import { KernelSearch, type SearchExports } from '../kernel-search.ts';
import { BINARY } from './binary.generated.ts';

const MAX_SIZE = 16;
const MAX_CLUED_SIZE = 13;
const MAX_HOUSES = 3 * MAX_SIZE + 2;
const SLOTS_PER_HOUSE = 16;

export interface GeneralExports extends SearchExports {
  LINKS: Address;
  HOUSES_OF_SLOT: Address;
  CLUES: Address;
  loadBoard(size: number, parks: number, rowCount: number, houseCount: number): void;
}

export class GeneralKernel<Exports extends GeneralExports = GeneralExports> extends KernelSearch<Exports> {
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

  override load(board: Board): void {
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
}

const module = new KernelModule<GeneralExports>(BINARY);
const idle: GeneralKernel[] = [];

/** Any houses and candidates that fit its memory, with clues that count buildings, and nothing else. */
export function fitsKernel(board: Board): boolean {
  const { size, geometry, lines, constraints } = board;
  if (constraints.length > 0 || geometry.houses.length > MAX_HOUSES) return false;
  return lines.length > 0 ? size <= MAX_CLUED_SIZE && countsBuildings(board) : size <= MAX_SIZE;
}

function kernelFor(board: Board): GeneralKernel | undefined {
  if (!fitsKernel(board)) return undefined;
  if (idle.length > 0) return idle.pop();
  const exports = module.instantiate();
  return exports && new GeneralKernel(exports);
}

/** Undefined for a board that the kernel cannot take, and where WebAssembly cannot run. */
export function kernelFillings(board: Board, budget: Budget, patience: number): Attempt | undefined {
  return kernelFor(board)?.attempt(board, budget, patience, idle);
}
