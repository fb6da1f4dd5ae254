import type { Budget } from '../../model/budget.ts';
import type { Pace } from '../../node/batch.ts';
import type { Outcome } from '../../node/chunk-queue.ts';
import { meteredBudget } from '../progress-meter.ts';
import { clock } from '../stats.ts';

export interface Attempt {
  /** The user's time limit, or less while it is only tried whether the item is quick. */
  budget: Budget;
  /** Running out of this budget is no answer: the item is then handed out again. */
  isTrial: boolean;
}

/** Finished results wait at most this long for the next item. If that takes longer, it starts again after them. */
const LONGEST_HOLD_UP_MS = 100;

/** Does items until the slice is over, or until `attempt` gives one up. Tells how many are done. */
export function workAtPace<Item>(
  items: readonly Item[],
  { sliceMs, patienceMs = Infinity }: Pace,
  timeoutMs: number | undefined,
  attempt: (item: Item, terms: Attempt) => 'done' | 'given-up',
): Pick<Outcome<unknown>, 'done' | 'gaveUp' | 'milliseconds'> {
  const start = clock();
  let [done, gaveUp, milliseconds] = [0, false, 0];
  while (done < items.length && !gaveUp && milliseconds <= sliceMs) {
    const trialMs = done > 0 ? Math.min(patienceMs, LONGEST_HOLD_UP_MS) : patienceMs;
    const isTrial = trialMs < (timeoutMs ?? Infinity);
    const budget = meteredBudget({ timeoutMs: isTrial ? trialMs : timeoutMs });
    gaveUp = attempt(items[done], { budget, isTrial }) === 'given-up';
    if (!gaveUp) done++;
    milliseconds = clock() - start;
  }
  return { done, gaveUp, milliseconds };
}
