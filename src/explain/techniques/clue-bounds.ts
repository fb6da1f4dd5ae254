// What a counting clue rules out before a single cell is filled.

import type { Board } from '../../model/board.ts';
import type { Finder } from '../core/finder.ts';
import { ALL_RANKS, ranksAbove } from '../core/notes.ts';
import type { Strip } from '../core/sites.ts';
import { type CluePattern, clueFinder } from './clue-pattern.ts';

function facingClue({ puzzle }: Board, { clue }: Strip): number {
  const far = clue.side === 'left' ? puzzle.right : clue.side === 'top' ? puzzle.bottom : undefined;
  return far?.[clue.index] ?? 0;
}

const facing: CluePattern = {
  id: 'facing-clues',
  fits: (board, strip) => strip.clue.value + facingClue(board, strip) === board.size + 1,
  keeps: (at, top, _, { clue }) => (at === clue.value - 1 ? 1 << top : ALL_RANKS),
  places: () => true,
  usesBothClues: true,
  tell: (facts, see, { house }) => ({ kind: 'facingClues', ...facts, far: see.cluesOf(house)[1] }),
};

const distance: CluePattern = {
  id: 'distance-bound',
  fits: (_, { clue }) => clue.value > 1,
  // A building at `at` has `at` lots in front of it and `top - rank` taller ones.
  keeps: (at, top, _, { clue }) => ~ranksAbove(Math.min(top, top + at + 1 - clue.value)),
  tell: (facts) => ({ kind: 'distanceBound', ...facts }),
};

export function clueBoundFinders(): Finder<Strip>[] {
  return [facing, distance].map(clueFinder);
}
