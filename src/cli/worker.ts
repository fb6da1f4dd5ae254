// The entry of a worker thread. It serves one batch, so it prepares its work once.
import type { WorkOrder } from '../node/batch.ts';
import type { Outcome } from '../node/chunk-queue.ts';
import type { Trade, Work } from './batch/threads.ts';

const TRADES: Record<string, () => Promise<{ trade: Trade<never, never, unknown> }>> = {
  solve: () => import('./commands/solve.ts'),
  check: () => import('./commands/check.ts'),
  count: () => import('./commands/count.ts'),
  verify: () => import('./commands/verify.ts'),
  hint: () => import('./commands/hint.ts'),
  explain: () => import('./commands/explain.ts'),
  rate: () => import('./commands/rate.ts'),
  convert: () => import('./commands/convert.ts'),
  draws: () => import('./generating/draws.ts'),
  shares: () => import('./counting/shares.ts'),
};

let prepared: Work<never, unknown> | undefined;

export async function work({
  setup: { name, setup },
  items,
  pace,
}: WorkOrder<{ name: string; setup: never }, never>): Promise<Outcome<unknown>> {
  prepared ??= await (await TRADES[name]()).trade.prepare(setup);
  return prepared(items, pace);
}
