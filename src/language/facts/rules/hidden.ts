import type { Cell, Clue } from '../../../data/puzzle.ts';

export interface TooSoon {
  clue: Clue;
  /** The heights cannot go on rising here, and the clue's height cannot be hidden by then. */
  building: { cell: Cell; value?: number };
  isSurelyHidden: boolean;
  /** The clue's height has a place up to there, though none where it would be the first hidden. */
  mayBeSeen: boolean;
}
