import type { Puzzle } from '../../../data/puzzle.ts';
import type { Resources } from './resources.ts';

/** What every part of one city is built from. */
export interface Site {
  puzzle: Puzzle;
  isNight: boolean;
  /** How tall one unit of height is. */
  storey: number;
  resources: Resources;
}
