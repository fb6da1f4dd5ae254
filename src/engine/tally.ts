import { BudgetError } from '../data/errors.ts';

/** A count in progress. Reaching the limit ends the search the way that a spent budget does. */
export class Tally {
  /** Never more than the true count, so it still says something when a search is cut short. */
  total = 0n;
  readonly limit: bigint | undefined;

  constructor(limit?: bigint) {
    this.limit = limit;
  }

  add(solutions: bigint): void {
    this.total += solutions;
    if (this.limit === undefined || this.total < this.limit) return;
    this.total = this.limit;
    throw new BudgetError('the limit is reached');
  }
}
