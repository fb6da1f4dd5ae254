// Browser storage may be blocked, full or damaged. Nothing here throws: what cannot be stored is kept in memory
// for as long as the page lives. It is localStorage because that is written at once, so a reload loses no move.
import { type Signal, signal } from '@preact/signals';
import { isEmbedded } from './embedded.ts';

/** Embedded games are kept apart, so that no site changes its visitor's own games and settings. */
const PREFIX = isEmbedded ? 'skyscrapers-embedded:' : 'skyscrapers:';
const unsaved = new Map<string, string>();

/** True while something is held only in memory. */
export const storageFailing: Signal<boolean> = signal(false);

function attempt<T>(work: () => T, fallback: T): T {
  try {
    return work();
  } catch {
    return fallback;
  }
}

export function readText(key: string): string | undefined {
  return unsaved.get(key) ?? attempt(() => localStorage.getItem(PREFIX + key), null) ?? undefined;
}

/** The value under `key`, not yet checked, or undefined if there is none or it is not JSON. */
export function readStored(key: string): unknown {
  return attempt(() => JSON.parse(readText(key) ?? ''), undefined);
}

/** Tries again whatever has failed before, in case there is room now. */
function flush(): void {
  for (const [key, text] of unsaved) {
    attempt(() => {
      localStorage.setItem(PREFIX + key, text);
      unsaved.delete(key);
    }, undefined);
  }
  storageFailing.value = unsaved.size > 0;
}

/** Returns whether the text will outlast the page. */
export function writeText(key: string, text: string): boolean {
  unsaved.set(key, text);
  flush();
  return !unsaved.has(key);
}

/** Stores `value` as JSON. Give it a `version`: later releases must be able to read it. */
export function writeStored(key: string, value: unknown): boolean {
  return writeText(key, JSON.stringify(value));
}

export function removeStored(key: string): void {
  unsaved.delete(key);
  attempt(() => localStorage.removeItem(PREFIX + key), undefined);
  flush();
}

export function storedKeys(start: string): string[] {
  const kept = attempt(() => Object.keys(localStorage), [])
    .filter((key) => key.startsWith(PREFIX))
    .map((key) => key.slice(PREFIX.length));
  return [...new Set([...kept, ...unsaved.keys()])].filter((key) => key.startsWith(start));
}

/** Tells `listener` each key that another tab changes. Returns a function that stops it. */
export function watchStored(listener: (key: string) => void): () => void {
  const onStorage = ({ key }: StorageEvent): void => {
    if (key?.startsWith(PREFIX)) listener(key.slice(PREFIX.length));
  };
  addEventListener('storage', onStorage);
  return () => removeEventListener('storage', onStorage);
}

/** Whether the browser has promised not to erase our storage by itself. Undefined until it has answered. */
export const isPersistent: Signal<boolean | undefined> = signal();
let hasAsked = false;

/** Call it once there is something to lose: Firefox puts the question to the user. */
export async function askToPersist(): Promise<void> {
  if (hasAsked || isEmbedded) return;
  hasAsked = true;
  try {
    isPersistent.value = await navigator.storage.persist();
  } catch {
    // Over plain HTTP there is nobody to ask.
    isPersistent.value = false;
  }
}
