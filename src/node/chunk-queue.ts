// A stream of items, handed out in chunks to whoever is free, whose results come back in the stream's order.
// Input is read only when no item waits, and work pauses while too many results are held up behind a slow
// one, so memory does not grow with the length of the stream.

/** What became of a chunk. Its first `done` items are in `result`, and the others are handed out again. */
export interface Outcome<Result> {
  done: number;
  /** The next item was tried, and proved too slow for this thread. */
  gaveUp?: boolean;
  result: Result;
  /** About how many bytes the result holds. */
  bytes: number;
  milliseconds: number;
}

export interface Chunk<Item, Result> {
  items: Item[];
  isTaken: boolean;
  outcome?: Outcome<Result>;
}

const MAX_HELD_BYTES = 16 * 2 ** 20;
const MAX_CHUNKS = 4096;

export class ChunkQueue<Item, Result> {
  /** Every chunk that is not yet delivered, in order. */
  private readonly chunks: Chunk<Item, Result>[] = [];
  private heldBytes = 0;
  private input: 'idle' | 'reading' | 'ended' = 'idle';
  private sleepers: (() => void)[] = [];
  private isClosed = false;

  constructor(
    private readonly source: AsyncIterator<Item[]>,
    private readonly deliver: (result: Result) => void,
    private readonly fail: (error: unknown) => void,
  ) {}

  /** Whether an item is waiting now, with no need to read. */
  get hasWaiting(): boolean {
    return this.chunks.some((chunk) => !chunk.isTaken);
  }

  /** Up to `length` items, as soon as there are any; nothing when all is delivered. */
  async take(length: number): Promise<Chunk<Item, Result> | undefined> {
    while (!this.isClosed && (this.chunks.length > 0 || this.input !== 'ended')) {
      const at = this.chunks.findIndex((chunk) => !chunk.isTaken);
      const hasRoom = this.heldBytes < MAX_HELD_BYTES && this.chunks.length < MAX_CHUNKS;
      if (at === 0 || (at > 0 && hasRoom)) {
        this.keepFirst(at, length).isTaken = true;
        return this.chunks[at];
      }
      if (at < 0 && hasRoom && this.input === 'idle') this.read().catch(this.fail);
      await new Promise<void>((wake) => this.sleepers.push(wake));
    }
    return undefined;
  }

  finish(chunk: Chunk<Item, Result>, outcome: Outcome<Result>): void {
    this.keepFirst(this.chunks.indexOf(chunk), outcome.done).outcome = outcome;
    chunk.items = [];
    this.heldBytes += outcome.bytes;
    while (!this.isClosed && this.chunks[0]?.outcome) {
      const { result, bytes } = this.chunks[0].outcome;
      this.chunks.shift();
      this.heldBytes -= bytes;
      this.deliver(result);
    }
    this.wakeAll();
  }

  /** Hands out and delivers no more. */
  close(): void {
    this.isClosed = true;
    this.wakeAll();
  }

  /** Moves all but the first items of a chunk into a waiting chunk behind it. */
  private keepFirst(at: number, length: number): Chunk<Item, Result> {
    const chunk = this.chunks[at];
    if (length < chunk.items.length) {
      this.chunks.splice(at + 1, 0, { items: chunk.items.slice(length), isTaken: false });
      chunk.items = chunk.items.slice(0, length);
    }
    return chunk;
  }

  private async read(): Promise<void> {
    this.input = 'reading';
    const next = await this.source.next();
    if (!next.done && next.value.length > 0) this.chunks.push({ items: next.value, isTaken: false });
    this.input = next.done ? 'ended' : 'idle';
    this.wakeAll();
  }

  private wakeAll(): void {
    for (const wake of this.sleepers.splice(0)) wake();
  }
}
