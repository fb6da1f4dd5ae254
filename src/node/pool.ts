import type { Tinypool } from 'tinypool';

/** Threads that call the `work` of `file`. Each takes up to `depth` orders at a time, and does them in turn. */
export async function createPool(file: URL, threads: number, depth: number): Promise<Tinypool> {
  const { Tinypool } = await import('tinypool');
  return new Tinypool({
    filename: file.href,
    name: 'work',
    // A thread starts only when an order finds the others busy.
    minThreads: 0,
    maxThreads: threads,
    concurrentTasksPerWorker: depth,
    idleTimeout: 60_000,
  });
}
