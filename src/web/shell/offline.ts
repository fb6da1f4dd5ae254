import { isEmbedded } from '../embedded.ts';

/** The service worker fetches the whole app, so it waits until the page has had the network to itself. */
const DELAY_MS = 1000;

export function prepareOfflineUse(): void {
  if (!import.meta.env.PROD || isEmbedded) return;
  setTimeout(async () => {
    try {
      await navigator.serviceWorker.register('./sw.js');
    } catch {
      // Plain HTTP and blocked storage allow no service worker. The app then works online only.
    }
  }, DELAY_MS);
}
