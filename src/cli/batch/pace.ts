import { Budget } from '../../model/budget.ts';
import type { Pace } from '../../node/batch.ts';
import type { Outcome } from '../../node/chunk-queue.ts';
import { clock } from '../stats.ts';

export interface Attempt {
  /** The user's time limit, or less while the main thread only tries whether the item is quick. */
  budget: Budget;
  /** Running out of this budget is no answer: the item is then left for another thread. */
  isTrial: boolean;
}

/** Does items until the slice is over, or until `attempt` gives one up. Tells how many are done. */
export function workAtPace<Item>(
  items: readonly Item[],
  { sliceMs, patienceMs = Infinity }: Pace,
  timeoutMs: number | undefined,
  attempt: (item: Item, terms: Attempt) => 'done' | 'given-up',
): Pick<Outcome<unknown>, 'done' | 'gaveUp' | 'milliseconds'> {
  const start = clock();
  const isTrial = patienceMs < (timeoutMs ?? Infinity);
  const limits = { timeoutMs: isTrial ? patienceMs : timeoutMs };
  let [done, gaveUp, milliseconds] = [0, false, 0];
  while (done < items.length && !gaveUp && milliseconds <= sliceMs) {
    gaveUp = attempt(items[done], { budget: new Budget(limits), isTrial }) === 'given-up';
    if (!gaveUp) done++;
    milliseconds = clock() - start;
  }
  return { done, gaveUp, milliseconds };
}
