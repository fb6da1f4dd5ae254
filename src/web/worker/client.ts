// The page's side of the worker. Searches are synchronous, so the only way to stop one is to end its worker.

import { wrap } from 'comlink';
import { useEffect, useMemo } from 'preact/hooks';
import { FETCH_FAILURE } from '../fetch-failure.ts';
import { unpacked } from './failure.ts';
import type { WorkerApi } from './worker.ts';

/** What a call rejects with when it is cancelled, or replaced by a newer one. */
export class Cancelled extends Error {
  override readonly name: string = 'Cancelled';
}

/**
 * One worker, started on first use, doing one thing at a time. Work that must not wait for other work gets its own.
 * Errors from the worker keep their `name`, `message`, `code` and `facts`, but not their class.
 */
export class Channel {
  private running?: { worker: Worker; api: WorkerApi };
  private abandon?: (reason: Error) => void;

  /** Cancels the call under way, if any, and makes this one. */
  async run<Result>(call: (api: WorkerApi) => Promise<Result>): Promise<Result> {
    this.cancel();
    let abandon: Channel['abandon'];
    try {
      return await new Promise<Result>((resolve, reject) => {
        this.abandon = abandon = reject;
        call(this.start()).then(resolve, (failure) => reject(unpacked(failure)));
      });
    } finally {
      if (this.abandon === abandon) this.abandon = undefined;
    }
  }

  /** Stops the call under way. An idle worker stays, warm for the next. */
  cancel(): void {
    if (this.abandon) this.close();
  }

  close(reason: Error = new Cancelled('cancelled')): void {
    this.running?.worker.terminate();
    this.abandon?.(reason);
    this.running = this.abandon = undefined;
  }

  private start(): WorkerApi {
    if (this.running) return this.running.api;
    const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
    worker.addEventListener('error', () => {
      if (this.running?.worker === worker) this.close(new Error(FETCH_FAILURE));
    });
    this.running = { worker, api: wrap<WorkerApi>(worker) };
    return this.running.api;
  }
}

/** A channel that is closed when the component goes. */
export function useChannel(): Channel {
  const channel = useMemo(() => new Channel(), []);
  useEffect(() => () => channel.close(), [channel]);
  return channel;
}
