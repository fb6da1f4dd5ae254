// Only the Solver page has hints, answers and clues, so the Sudoku pages hand it the readings that need them.
import type { Scanned } from './mending.ts';

let waiting: [scanned: Scanned, wantsHint: boolean] | undefined;

export function handToSolver(scanned: Scanned, wantsHint: boolean): void {
  waiting = [scanned, wantsHint];
  location.hash = '#/solver';
}

export function takeHandedOver(): typeof waiting {
  const handed = waiting;
  waiting = undefined;
  return handed;
}
