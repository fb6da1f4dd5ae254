import { type Batch, type Pace, runBatch } from '../../node/batch.ts';
import type { Outcome } from '../../node/chunk-queue.ts';

export type Work<Item, Result> = (items: Item[], pace: Pace) => Outcome<Result>;

/** Work that any thread can prepare from plain data. worker.ts finds it again by its name. */
export interface Trade<Setup, Item, Result> {
  name: string;
  prepare(setup: Setup): Promise<Work<Item, Result>>;
}

type Run<Setup, Item, Result> = Omit<Batch<Setup, Item, Result>, 'work' | 'workerFile'>;

let batchCount = 0;

export async function runOnThreads<Setup, Item, Result>(
  { name, prepare }: Trade<Setup, Item, Result>,
  { setup, ...run }: Run<Setup, Item, Result>,
): Promise<void> {
  // The built command is flat in dist/cli.
  const workerFile = (): URL => new URL('./worker.cjs', import.meta.url);
  await runBatch({
    ...run,
    work: await prepare(setup),
    workerFile,
    setup: { name, setup, batch: ++batchCount },
  });
}
