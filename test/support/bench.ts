// For unit tests of the Solver page's state.
import { onTestFinished, vi } from 'vitest';
import { Journal } from '../../src/web/journal/journal.ts';
import { Bench } from '../../src/web/solver/state/bench.ts';
import { draftOf } from '../../src/web/solver/state/contents.ts';
import { SOLVER_DRAFTS } from '../../src/web/solver/state/stored.ts';

/** Gives the app an empty localStorage for the rest of the test. */
export function stubStorage(): Map<string, string> {
  const stored = new Map<string, string>();
  vi.stubGlobal('localStorage', {
    getItem: (key) => stored.get(key) ?? null,
    setItem: (key, text) => stored.set(key, text),
    removeItem: (key) => stored.delete(key),
  });
  onTestFinished(() => void vi.unstubAllGlobals());
  return stored;
}

/** The Solver page's state on a puzzle. It stores nothing. */
export function benchOn(puzzle): Bench {
  stubStorage();
  localStorage.setItem = () => {};
  return new Bench(new Journal({ ...SOLVER_DRAFTS, blank: draftOf(puzzle) }));
}
