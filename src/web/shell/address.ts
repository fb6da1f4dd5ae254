import { type ReadonlySignal, signal } from '@preact/signals';
import type { Puzzle } from '../../data/puzzle.ts';
import { normalizePuzzle } from '../../model/validate.ts';

function readPath(): string {
  const [path] = location.hash.slice(1).split('?');
  return path.replace(/\/+$/, '') || '/';
}

const path = signal(readPath());
addEventListener('hashchange', () => {
  path.value = readPath();
});

/** `/solver` for both `#/solver` and `#/solver?puzzle=12`. */
export const currentPath: ReadonlySignal<string> = path;

/** The whole address of the game on a puzzle, or on a number of the collection. */
export function gameLink(puzzle: Puzzle | number): string {
  const text = typeof puzzle === 'number' ? String(puzzle) : JSON.stringify(normalizePuzzle(puzzle));
  return new URL(`?puzzle=${encodeURIComponent(text)}`, location.href).href;
}

/** The whole address of the Solver page on a puzzle. */
export function solverLink(puzzle: Puzzle): string {
  const url = new URL(gameLink(puzzle));
  [url.hash, url.search] = [`/solver${url.search}`, ''];
  return url.href;
}
