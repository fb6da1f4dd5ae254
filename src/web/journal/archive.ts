// How a page's drafts and their undo history are stored. The history has a key of its own, so that the drafts are
// still saved when there is no room for it.
import { readStored, writeStored } from '../storage.ts';
import { abridged, type History } from './history.ts';
import { listOf } from './rows.ts';

/** A draft at one moment. Editing keeps its `id`; a paste, a link or Clear starts a draft with a new one. */
export interface Revision<State> {
  id: string;
  state: State;
}

export interface Filed<State> extends Revision<State> {
  /** What the user was doing with it, such as typing answers. Undo leaves it alone. */
  mode?: string;
  /** When it was last changed, in milliseconds since 1970. */
  time?: number;
}

/** What a page keeps. */
export interface Keeping<State> {
  key: string;
  blank: State;
  /** Whether there is no work in it to keep. */
  isEmpty: (state: State) => boolean;
  /** As much of a stored state as is readable. */
  read: (stored: unknown) => State | undefined;
  /** The drafts in what version 1 stored, the open one first. */
  migrate: (stored: unknown) => Pick<Filed<State>, 'state' | 'mode'>[];
}

const VERSION = 2;
const HISTORY_VERSION = 1;
const MOST_DRAFTS = 20;

function readList<State>(keeping: Keeping<State>, stored: unknown): Filed<State>[] {
  return listOf(stored).flatMap((item) => {
    const { id, state: unchecked, mode, time } = Object(item);
    const state = keeping.read(unchecked);
    if (typeof id !== 'string' || state === undefined) return [];
    return [{ id, state, ...(typeof mode === 'string' && { mode }), ...(Number.isFinite(time) && { time }) }];
  });
}

/** The last to be changed comes first. */
export function readDrafts<State>(keeping: Keeping<State>): Filed<State>[] {
  const stored = readStored(keeping.key);
  const { version, drafts } = Object(stored);
  if (version === 1) return keeping.migrate(stored).map((draft, at) => ({ id: String(at), ...draft }));
  return version === VERSION ? readList(keeping, drafts) : [];
}

export function writeDrafts<State>({ key }: Keeping<State>, drafts: readonly Filed<State>[]): void {
  writeStored(key, { version: VERSION, drafts: drafts.slice(0, MOST_DRAFTS) });
}

export function readHistory<State>(keeping: Keeping<State>): History<Revision<State>> | undefined {
  const { version, past, present, future } = Object(readStored(`${keeping.key}-history`));
  const [revision] = version === HISTORY_VERSION ? readList(keeping, [present]) : [];
  return revision && { past: readList(keeping, past), present: revision, future: readList(keeping, future) };
}

export function writeHistory<State>({ key }: Keeping<State>, history: History<Revision<State>>): void {
  writeStored(`${key}-history`, { version: HISTORY_VERSION, ...abridged(history) });
}
