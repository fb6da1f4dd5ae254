// Works through a stream on several threads, and delivers the results in order.
//
// Starting a thread takes as long as thousands of small puzzles, so the main thread begins alone and calls
// for help only when the work has lasted a while. It then goes on as one of the workers, in slices so short
// that the others never wait long for their next chunk. If the items prove too slow for that, it gives its
// place to one more thread, and only deals out the work.
import { type Chunk, ChunkQueue, type Outcome } from './chunk-queue.ts';
import { Crew } from './crew.ts';
import type { Pool } from './pool.ts';

export interface Pace {
  /** Start no further item after this long. */
  sliceMs: number;
  /** Leave an item undone, for another thread, if it takes longer than this. */
  patienceMs?: number;
}

/** What a worker's file is called with. It answers with an `Outcome`. */
export interface WorkOrder<Setup, Item> {
  setup: Setup;
  items: Item[];
  pace: Pace;
}

export interface Batch<Setup, Item, Result> {
  source: AsyncIterable<Item[]>;
  threads: number;
  /** Its threads stay for the next batch if this one runs to its end. The caller dismisses them. */
  crew?: Crew;
  /** The work is known to be long, so threads start at once and the main thread only deals it out. */
  isLong?: boolean;
  /** How long the main thread works alone, if a new thread is slower to pay off than usual. */
  helpAfterMs?: number;
  /** Does a chunk on the main thread. */
  work(items: Item[], pace: Pace): Outcome<Result>;
  /** A module whose `work` does the same for a `WorkOrder`. */
  workerFile(): URL;
  /** Plain data that tells a worker what the work is. */
  setup: Setup;
  /** Returns `'stop'` when no more results are wanted. */
  deliver(result: Result): 'stop' | undefined;
}

const HELP_AFTER_MS = 25;
const PATIENCE_MS = 100;
const SHORT_SLICE_MS = 2;
const LONG_SLICE_MS = 30;
const SLOW_ITEM_MS = 10;
/** After this many quick items, a thread may be sent its next chunk early without much risk of holding it up. */
const ITEMS_TO_TRUST = 100;
/** With more threads than this, dealing out the work is a job of its own. */
const MOST_THREADS_WITH_MAIN = 4;

class BatchRun<Setup, Item, Result> {
  private readonly queue: ChunkQueue<Item, Result>;
  /** Each lane keeps one chunk at a time on its way through a pool. */
  private readonly lanes: Promise<void>[] = [];
  private readonly pools: Promise<Pool>[] = [];
  private readonly crew: Crew;
  private failure: { error: unknown } | undefined;
  private isMainWorking = true;
  private isOver = false;
  /** Running totals in which older chunks count less and less. */
  private recent = { items: 0, milliseconds: 0 };

  constructor(private readonly batch: Batch<Setup, Item, Result>) {
    this.crew = batch.crew ?? new Crew();
    const deliver = (result: Result): void => {
      if (batch.deliver(result) === 'stop') this.end();
    };
    this.queue = new ChunkQueue(batch.source[Symbol.asyncIterator](), deliver, (error) =>
      this.end({ error }),
    );
  }

  async run(): Promise<void> {
    if (this.batch.isLong) this.retire();
    else await this.workHere().catch((error) => this.end({ error }));
    await Promise.all(this.lanes);
    if (!this.batch.crew) this.end();
    if (this.failure) throw this.failure.error;
  }

  private end(failure?: { error: unknown }): void {
    if (this.isOver) return;
    this.isOver = true;
    this.failure = failure;
    this.queue.close();
    this.crew.dismiss();
  }

  private finish(chunk: Chunk<Item, Result>, outcome: Outcome<Result>): void {
    const { items, milliseconds } = this.recent;
    this.recent = {
      items: items * 0.9 + outcome.done,
      milliseconds: milliseconds * 0.9 + outcome.milliseconds,
    };
    this.queue.finish(chunk, outcome);
  }

  private itemsPer(sliceMs: number): number {
    return Math.max(1, Math.floor((sliceMs * this.recent.items) / (this.recent.milliseconds + 0.1)));
  }

  private async workHere(): Promise<void> {
    const { threads, helpAfterMs = HELP_AFTER_MS } = this.batch;
    const patienceMs = Math.max(PATIENCE_MS, helpAfterMs);
    const pace = threads > 1 ? { sliceMs: SHORT_SLICE_MS, patienceMs } : { sliceMs: LONG_SLICE_MS };
    const worked = { items: 0, milliseconds: 0 };
    for (;;) {
      const chunk = await this.queue.take(this.itemsPer(pace.sliceMs));
      if (!chunk) return;
      const outcome = this.batch.work(chunk.items, pace);
      this.finish(chunk, outcome);
      worked.items += outcome.done;
      worked.milliseconds += outcome.milliseconds;
      const needsHelp = outcome.gaveUp || (worked.milliseconds >= helpAfterMs && this.queue.hasWaiting);
      if (threads === 1 || !(needsHelp || this.pools.length > 0)) continue;
      const isSlow =
        outcome.gaveUp || (worked.milliseconds > PATIENCE_MS && this.itemsPer(2 * SLOW_ITEM_MS) < 2);
      if (isSlow || threads > MOST_THREADS_WITH_MAIN) return this.retire();
      if (this.pools.length === 0) this.addThreads(threads - 1, 2);
      if (this.lanes.length < threads && worked.items >= ITEMS_TO_TRUST) {
        this.addLanes(threads - 1, this.pools[0], () => this.isMainWorking);
      }
      await new Promise(setImmediate);
    }
  }

  private retire(): void {
    this.isMainWorking = false;
    this.addThreads(this.pools.length > 0 ? 1 : this.batch.threads, 1);
  }

  private addThreads(threads: number, depth: number): void {
    const pool = this.crew.pool(this.batch.workerFile(), threads, depth);
    this.pools.push(pool);
    this.addLanes(threads, pool, () => true);
  }

  private addLanes(count: number, pool: Promise<Pool>, goesOn: () => boolean): void {
    for (let lane = 0; lane < count; lane++) {
      this.lanes.push(this.workThere(pool, goesOn).catch((error) => this.end({ error })));
    }
  }

  private async workThere(starting: Promise<Pool>, goesOn: () => boolean): Promise<void> {
    const pool = await starting;
    const pace = { sliceMs: LONG_SLICE_MS };
    while (goesOn()) {
      // Less than a slice's worth, so that few items have to travel twice.
      const chunk = await this.queue.take(this.itemsPer(pace.sliceMs / 2));
      if (!chunk) return;
      const order: WorkOrder<Setup, Item> = { setup: this.batch.setup, items: chunk.items, pace };
      this.finish(chunk, await pool.run(order));
    }
  }
}

export function runBatch<Setup, Item, Result>(batch: Batch<Setup, Item, Result>): Promise<void> {
  return new BatchRun(batch).run();
}
