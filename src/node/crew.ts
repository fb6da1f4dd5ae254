import type { Pool } from './pool.ts';

/** Threads that can serve one batch after another. A new thread runs slowly until its code has been compiled. */
export class Crew {
  private readonly poolOfDepth = new Map<number, { threads: number; pool: Promise<Pool> }>();

  /** As `createPool`, but it keeps the last pool of each depth. */
  pool(file: URL, threads: number, depth: number): Promise<Pool> {
    const kept = this.poolOfDepth.get(depth);
    if (kept?.threads === threads) return kept.pool;
    if (kept) end(kept.pool);
    const pool = import('./pool.ts').then(({ createPool }) => createPool(file, threads, depth));
    this.poolOfDepth.set(depth, { threads, pool });
    return pool;
  }

  /** Ends the threads, whatever they are doing. */
  dismiss(): void {
    for (const { pool } of this.poolOfDepth.values()) end(pool);
    this.poolOfDepth.clear();
  }
}

function end(pool: Promise<Pool>): void {
  pool.then((started) => started.destroy()).catch(() => {});
}
