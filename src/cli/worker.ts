// The entry of a worker thread. It prepares its work once for each batch.
import type { WorkOrder } from '../node/batch.ts';
import type { Outcome } from '../node/chunk-queue.ts';
import type { Trade, Work } from './batch/threads.ts';
import { COMMANDS } from './registry.ts';

const TRADES: Record<string, () => Promise<{ trade?: Trade<never, never, unknown> }>> = {
  ...COMMANDS,
  draws: () => import('./generating/draws.ts'),
  shares: () => import('./counting/shares.ts'),
};

let prepared: { batch: number; work?: Work<never, unknown> } | undefined;

export async function work({
  setup: { name, setup, batch },
  items,
  pace,
}: WorkOrder<{ name: string; setup: never; batch: number }, never>): Promise<Outcome<unknown>> {
  if (prepared?.batch !== batch)
    prepared = { batch, work: await (await TRADES[name]()).trade?.prepare(setup) };
  if (!prepared.work) throw new Error(`${name} has no work for threads`);
  return prepared.work(items, pace);
}
