// The host's side of the general kernel's count.
import type { Board } from '../../model/board.ts';
import type { Budget } from '../../model/budget.ts';
import { KernelModule } from '../../model/webassembly.ts';
import { fitsKernel, type GeneralExports, GeneralKernel } from '../kernel/kernel.ts';
import { COUNTING_HOST, listenForReports } from '../reports.ts';
import type { Tally } from '../tally.ts';
import { BINARY } from './binary.generated.ts';

interface Exports extends GeneralExports {
  countAll(wanted: number): void;
}

const module = new KernelModule<Exports>(BINARY);
/** Counts never overlap, so one is enough. */
let kernel: GeneralKernel<Exports> | undefined;

/** Adds `weight` to the tally for each solution. False, adding nothing, where `kernelFillings` is undefined. */
export function kernelCount(board: Board, weight: bigint, tally: Tally, budget: Budget): boolean {
  if (!fitsKernel(board)) return false;
  if (!kernel) {
    const exports = module.instantiate(COUNTING_HOST);
    if (!exports) return false;
    kernel = new GeneralKernel(exports);
  }
  kernel.load(board);
  kernel.exports.countAll(listenForReports(weight, tally, budget));
  return true;
}
