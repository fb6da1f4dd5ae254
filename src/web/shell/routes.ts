import type { ComponentType } from 'preact';
import { lazy } from '../ui/lazy.tsx';

export interface Route {
  /** What follows `#` in the address. */
  path: string;
  /** Its name in the navigation and the window's title. */
  label: string;
  Page: ComponentType;
}

/** In the order of the navigation. The first also answers addresses that match no other. */
export const ROUTES: readonly Route[] = [
  { path: '/', label: 'Play', Page: lazy(async () => (await import('../game/game-page.tsx')).GamePage) },
  {
    path: '/solver',
    label: 'Solver',
    Page: lazy(async () => (await import('../solver/solver-page.tsx')).SolverPage),
  },
  {
    path: '/sudoku',
    label: 'Sudoku',
    Page: lazy(async () => (await import('../sudoku/sudoku-page.tsx')).SudokuPage),
  },
  {
    path: '/print',
    label: 'Print',
    Page: lazy(async () => (await import('../print/print-page.tsx')).PrintPage),
  },
];
