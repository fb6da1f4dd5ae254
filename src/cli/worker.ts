// The entry of a worker thread. It serves one batch, so it prepares its work once.
import type { WorkOrder } from '../node/batch.ts';
import type { Outcome } from '../node/chunk-queue.ts';
import type { Trade, Work } from './batch/threads.ts';
import { COMMANDS } from './registry.ts';

const TRADES: Record<string, () => Promise<{ trade?: Trade<never, never, unknown> }>> = {
  ...COMMANDS,
  draws: () => import('./generating/draws.ts'),
  shares: () => import('./counting/shares.ts'),
};

let prepared: Work<never, unknown> | undefined;

export async function work({
  setup: { name, setup },
  items,
  pace,
}: WorkOrder<{ name: string; setup: never }, never>): Promise<Outcome<unknown>> {
  prepared ??= await (await TRADES[name]()).trade?.prepare(setup);
  if (!prepared) throw new Error(`${name} has no work for threads`);
  return prepared(items, pace);
}
