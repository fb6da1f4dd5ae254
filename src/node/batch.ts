// Works through a stream on several threads, and delivers the results in order.
//
// Starting a thread takes as long as thousands of small puzzles, so the main thread begins alone and calls
// for help only when the work has lasted a while. It then goes on as one of the workers, in slices so short
// that the others never wait long for their next chunk. If the items prove too slow for that, it gives its
// place to one more thread, and only deals out the work.
import type { Tinypool } from 'tinypool';
import { ChunkQueue, type Outcome } from './chunk-queue.ts';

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
const SHORT_SLICE_MS = 1;
const LONG_SLICE_MS = 30;
const SLOW_ITEM_MS = 2;
/** With more threads than this, dealing out the work is a job of its own. */
const MOST_THREADS_WITH_MAIN = 4;

class BatchRun<Setup, Item, Result> {
  private readonly queue: ChunkQueue<Item, Result>;
  private readonly lanes: Promise<void>[] = [];
  private pool: Promise<Tinypool> | undefined;
  private failure: { error: unknown } | undefined;
  private isOver = false;
  /** Running totals in which older chunks count less and less. */
  private recent = { items: 0, milliseconds: 0 };

  constructor(private readonly batch: Batch<Setup, Item, Result>) {
    const deliver = (result: Result): void => {
      if (batch.deliver(result) === 'stop') this.end();
    };
    this.queue = new ChunkQueue(batch.source[Symbol.asyncIterator](), deliver, (error) =>
      this.end({ error }),
    );
  }

  async run(): Promise<void> {
    await this.workHere().catch((error) => this.end({ error }));
    await Promise.all(this.lanes);
    this.end();
    if (this.failure) throw this.failure.error;
  }

  private end(failure?: { error: unknown }): void {
    if (this.isOver) return;
    this.isOver = true;
    this.failure = failure;
    this.queue.close();
    this.pool?.then((pool) => pool.destroy()).catch(() => {});
  }

  private record({ done, milliseconds }: Outcome<Result>): void {
    const { recent } = this;
    this.recent = {
      items: recent.items * 0.9 + done,
      milliseconds: recent.milliseconds * 0.9 + milliseconds,
    };
  }

  private itemsPer(sliceMs: number): number {
    return Math.max(1, Math.floor((sliceMs * this.recent.items) / (this.recent.milliseconds + 0.1)));
  }

  private async workHere(): Promise<void> {
    const { threads } = this.batch;
    const pace =
      threads > 1 ? { sliceMs: SHORT_SLICE_MS, patienceMs: PATIENCE_MS } : { sliceMs: LONG_SLICE_MS };
    let workedMs = 0;
    for (;;) {
      const chunk = await this.queue.take(this.itemsPer(pace.sliceMs));
      if (!chunk) return;
      const outcome = this.batch.work(chunk.items, pace);
      this.record(outcome);
      this.queue.finish(chunk, outcome);
      workedMs += outcome.milliseconds;
      if (threads === 1 || workedMs < HELP_AFTER_MS || !(this.pool || this.queue.hasWaiting)) continue;
      const isSlow = outcome.done === 0 || (workedMs > PATIENCE_MS && this.itemsPer(SLOW_ITEM_MS * 2) < 2);
      const retires = isSlow || threads > MOST_THREADS_WITH_MAIN;
      while (this.lanes.length < (retires ? threads : threads - 1)) {
        this.lanes.push(this.workThere().catch((error) => this.end({ error })));
      }
      if (retires) return;
      await new Promise(setImmediate);
    }
  }

  private async workThere(): Promise<void> {
    const { setup } = this.batch;
    const pace = { sliceMs: LONG_SLICE_MS };
    this.pool ??= this.createPool();
    const pool = await this.pool;
    for (;;) {
      const chunk = await this.queue.take(this.itemsPer(pace.sliceMs));
      if (!chunk) return;
      const order: WorkOrder<Setup, Item> = { setup, items: chunk.items, pace };
      const outcome: Outcome<Result> = await pool.run(order);
      this.record(outcome);
      this.queue.finish(chunk, outcome);
    }
  }

  /** Threads start one by one, when a chunk finds the others busy. */
  private async createPool(): Promise<Tinypool> {
    const { Tinypool } = await import('tinypool');
    const { workerFile, threads } = this.batch;
    return new Tinypool({
      filename: workerFile().href,
      name: 'work',
      minThreads: 0,
      maxThreads: threads,
      idleTimeout: 60_000,
    });
  }
}

export function runBatch<Setup, Item, Result>(batch: Batch<Setup, Item, Result>): Promise<void> {
  return new BatchRun(batch).run();
}
