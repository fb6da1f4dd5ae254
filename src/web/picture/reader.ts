// The page's side of the picture worker. Most visitors never need it, so it is not stored with the rest of the app.
// Its first use puts it in a cache of its own, where the service worker finds it when there is no network.
import { wrap } from 'comlink';
import { FETCH_FAILURE } from '../fetch-failure.ts';
import { unpacked } from '../worker/failure.ts';
import type { PictureApi } from './picture-worker.ts';
import workerAddress from './picture-worker.ts?worker&url';

/** As in vite.config.ts. */
const CACHE = 'picture-reader';

async function keepForOffline(): Promise<void> {
  const address = new URL(workerAddress, location.href);
  const cache = await caches.open(CACHE);
  if (!(await cache.match(address))) await cache.add(address);
  const folder = new URL('.', address).href;
  for (const { url } of await cache.keys())
    if (url !== address.href && url.startsWith(folder)) await cache.delete(url);
}

export class Reader {
  private running?: { worker: Worker; api: PictureApi; failure: Promise<never> };

  async run<Result>(call: (api: PictureApi) => Promise<Result>): Promise<Result> {
    const { api, failure } = this.running ?? this.start();
    return Promise.race([call(api).catch((error) => Promise.reject(unpacked(error))), failure]);
  }

  close(): void {
    this.running?.worker.terminate();
    this.running = undefined;
  }

  private start(): NonNullable<Reader['running']> {
    // Plain HTTP and blocked storage have no caches. Pictures are then read online only.
    keepForOffline().catch(() => {});
    const worker = new Worker(workerAddress, { type: 'module' });
    const failure = new Promise<never>((_, reject) => {
      worker.addEventListener('error', () => {
        this.close();
        reject(new Error(FETCH_FAILURE));
      });
    });
    this.running = { worker, api: wrap<PictureApi>(worker), failure };
    return this.running;
  }
}
