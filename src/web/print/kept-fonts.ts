// Fonts that the user added. They are too large for localStorage, so they are kept in IndexedDB.
import { useEffect, useState } from 'preact/hooks';

/** Its bytes, since a file that is only referred to may be moved or deleted. */
interface KeptFont {
  name: string;
  bytes: ArrayBuffer;
  /** When it was added, which tells it from another of the same name. */
  added: number;
  /** Kept for Undo, until the next is removed. */
  isRemoved?: boolean;
}

export interface Fonts {
  /** Undefined until the kept ones have been read. */
  files?: File[];
  /** The names of those that `restore` brings back. */
  removed: string[];
  /** They will last only until the page closes. */
  isUnsaved: boolean;
  add: (files: readonly File[]) => Promise<void>;
  remove: () => void;
  restore: () => void;
}

const DATABASE = 'skyscrapers-print';
const VERSION = 1;
const STORE = 'fonts';

/** What could not be stored, for as long as the page lives. */
let unsaved: KeptFont[] | undefined;

function inStore<Result>(
  mode: IDBTransactionMode,
  ask: (store: IDBObjectStore) => IDBRequest<Result>,
): Promise<Result> {
  return new Promise<IDBDatabase>((resolve, reject) => {
    const opening = indexedDB.open(DATABASE, VERSION);
    opening.onupgradeneeded = () => opening.result.createObjectStore(STORE);
    opening.onsuccess = () => resolve(opening.result);
    opening.onerror = reject;
  }).then((database) =>
    new Promise<Result>((resolve, reject) => {
      const transaction = database.transaction(STORE, mode);
      const request = ask(transaction.objectStore(STORE));
      transaction.oncomplete = () => resolve(request.result);
      transaction.onabort = reject;
    }).finally(() => database.close()),
  );
}

async function readFonts(): Promise<KeptFont[]> {
  return unsaved ?? (await inStore('readonly', (store) => store.get('all')).catch(() => undefined)) ?? [];
}

async function writeFonts(fonts: KeptFont[]): Promise<void> {
  unsaved = await inStore('readwrite', (store) => store.put(fonts, 'all')).then(
    () => undefined,
    () => fonts,
  );
}

function inUse(fonts: readonly KeptFont[]): KeptFont[] {
  return fonts.filter(({ isRemoved }) => !isRemoved);
}

function shownAs(fonts: readonly KeptFont[]): Pick<Fonts, 'files' | 'removed' | 'isUnsaved'> {
  return {
    files: inUse(fonts).map(({ name, bytes, added }) => new File([bytes], name, { lastModified: added })),
    removed: fonts.filter(({ isRemoved }) => isRemoved).map(({ name }) => name),
    isUnsaved: inUse(unsaved ?? []).length > 0,
  };
}

export function useFonts(): Fonts {
  const [shown, setShown] = useState<ReturnType<typeof shownAs>>({ removed: [], isUnsaved: false });
  useEffect(() => void readFonts().then((fonts) => setShown(shownAs(fonts))), []);
  const change = async (changed: (fonts: KeptFont[]) => KeptFont[]): Promise<void> => {
    const fonts = changed(await readFonts());
    await writeFonts(fonts);
    setShown(shownAs(fonts));
  };
  const keep = async (file: File): Promise<KeptFont> => ({
    name: file.name,
    bytes: await file.arrayBuffer(),
    added: Date.now(),
  });
  return {
    ...shown,
    async add(files) {
      const added = await Promise.all(files.map(keep));
      await change((fonts) => [...fonts, ...added]);
    },
    remove: () =>
      change((fonts) =>
        inUse(fonts).length > 0 ? inUse(fonts).map((font) => ({ ...font, isRemoved: true })) : fonts,
      ),
    restore: () => change((fonts) => fonts.map((font) => ({ ...font, isRemoved: false }))),
  };
}
