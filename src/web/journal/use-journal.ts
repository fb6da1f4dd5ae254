import { useLayoutEffect, useMemo } from 'preact/hooks';
import { askToPersist, watchStored } from '../storage.ts';
import type { Keeping } from './archive.ts';
import { Journal } from './journal.ts';

/** Which draft this tab has open outlasts a reload, whatever other tabs have opened since. */
function draftOfTab(key: string, id?: string): string | undefined {
  try {
    if (id) sessionStorage.setItem(`skyscrapers:${key}`, id);
    return sessionStorage.getItem(`skyscrapers:${key}`) ?? undefined;
  } catch {
    return undefined;
  }
}

function handleShortcut<State>(journal: Journal<State>, event: KeyboardEvent): void {
  const key = (event.ctrlKey || event.metaKey) && !event.altKey && event.key.toLowerCase();
  if (key !== 'z' && key !== 'y') return;
  if (document.querySelector('dialog[open]') || (event.target as Element).closest('[data-own-undo]')) return;
  event.preventDefault();
  if (key === 'z' && !event.shiftKey) journal.undo();
  else journal.redo();
}

/** A page's journal, which follows other tabs, and Ctrl+Z and Ctrl+Y from anywhere but a field with `data-own-undo`. */
export function useJournal<State>(keeping: Keeping<State>): Journal<State> {
  const journal = useMemo(() => new Journal(keeping, draftOfTab(keeping.key)), [keeping]);
  useLayoutEffect(() => void draftOfTab(keeping.key, journal.id), [journal.id]);
  const hasWork = !keeping.isEmpty(journal.state.value);
  useLayoutEffect(() => void (hasWork && askToPersist()), [hasWork]);
  useLayoutEffect(() => {
    const onKey = (event: KeyboardEvent): void => handleShortcut(journal, event);
    const stopWatching = watchStored((key) => key === keeping.key && journal.catchUp());
    document.addEventListener('keydown', onKey);
    return () => {
      stopWatching();
      document.removeEventListener('keydown', onKey);
    };
  }, [journal]);
  return journal;
}
