import { setFlagsFromString } from 'node:v8';

/**
 * Node 20 forgets an ending thread before V8 has stopped compiling for it. If the compiler then schedules a
 * garbage collection, the process aborts, so such scheduling is switched off before any thread ends.
 */
function prepareToEndThreads(): void {
  if (Number.parseInt(process.versions.node, 10) <= 22) setFlagsFromString('--no-incremental-marking-task');
}

export interface Pool {
  run<Result>(order: unknown): Promise<Result>;
  destroy(): Promise<void>;
}

/** Threads that call the `work` of `file`. Each takes up to `depth` orders at a time, and does them in turn. */
export async function createPool(file: URL, threads: number, depth: number): Promise<Pool> {
  const { Tinypool } = await import('tinypool');
  process.off('exit', prepareToEndThreads).on('exit', prepareToEndThreads);
  const pool = new Tinypool({
    filename: file.href,
    name: 'work',
    // A thread starts only when an order finds the others busy.
    minThreads: 0,
    maxThreads: threads,
    concurrentTasksPerWorker: depth,
    // Threads end when they are dismissed, and not before.
    idleTimeout: 2 ** 31 - 1,
  });
  return {
    run: (order) => pool.run(order),
    destroy() {
      prepareToEndThreads();
      return pool.destroy();
    },
  };
}
