import type { ComponentType } from 'preact';
import { GamePage } from '../game/game-page.tsx';
import { lazy } from '../ui/lazy.tsx';

export interface Route {
  /** What follows `#` in the address. */
  path: string;
  name: 'play' | 'solver' | 'sudoku' | 'print';
  Page: ComponentType;
}

/** In the order of the navigation. The first also answers addresses that match no other. */
export const ROUTES: readonly Route[] = [
  // Most visits are to the game, and in one file with the shell it arrives sooner and compresses better.
  { path: '/', name: 'play', Page: GamePage },
  {
    path: '/solver',
    name: 'solver',
    Page: lazy(async () => (await import('../solver/solver-page.tsx')).SolverPage),
  },
  {
    path: '/sudoku',
    name: 'sudoku',
    Page: lazy(async () => (await import('../sudoku/sudoku-page.tsx')).SudokuPage),
  },
  {
    path: '/print',
    name: 'print',
    Page: lazy(async () => (await import('../print/print-page.tsx')).PrintPage),
  },
];
