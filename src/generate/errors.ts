import { BudgetError } from '../data/errors.ts';
import type { Level } from '../data/puzzle.ts';

/** The options are allowed, but no puzzle that meets them was found within the attempts or the time. */
export class GenerationError extends BudgetError {
  /** The levels of the puzzles that were found instead, easiest first. */
  readonly levelsFound: Level[];

  constructor(message: string, levelsFound: Level[]) {
    super(message);
    this.levelsFound = levelsFound;
  }
}
