// Each of the three pages is an entry in the browser's history, under one address, so Back and Forward turn them.
import { useLayoutEffect } from 'preact/hooks';
import type { Journal } from '../journal/journal.ts';
import type { Draft } from './state/draft.ts';

export const PAGES = ['specification', 'entry', 'solver'] as const;

export type Page = (typeof PAGES)[number];

type Turn = (page: Page, how?: 'pushState' | 'replaceState') => void;

function pageNamed(name: unknown): Page | undefined {
  return PAGES.find((page) => page === name);
}

/** The page that was asked for, and the way to another. A visit begins where the last one ended. */
export function usePage(journal: Journal<Draft>): [Page, Turn] {
  const current = (): Page => pageNamed(journal.mode.value) ?? PAGES[0];
  useLayoutEffect(() => {
    const follow = (): void => {
      if (!location.hash.startsWith('#/sudoku')) return;
      const page = pageNamed(history.state?.sudokuPage);
      if (!page) history.replaceState({ ...history.state, sudokuPage: current() }, '');
      else if (page !== current()) journal.setMode(page);
    };
    follow();
    addEventListener('popstate', follow);
    return () => removeEventListener('popstate', follow);
  }, [journal]);
  const turn: Turn = (page, how = 'pushState') => {
    if (page === current()) return;
    history[how]({ ...history.state, sudokuPage: page }, '');
    journal.setMode(page);
  };
  return [current(), turn];
}
