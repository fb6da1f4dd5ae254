// Only the Solver page has hints, answers and clues, so the Sudoku pages hand it the readings that need them.
import type { Scanned } from './mending.ts';

export const PICTURE_TAKEN = 'The puzzle in the picture took the place of your draft.';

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
