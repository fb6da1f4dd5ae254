import type { Puzzle } from '../../../data/puzzle.ts';
import type { Ornaments } from '../../../render/ornament.ts';
import type { Resources } from './resources.ts';

/** What every part of one city is built from. */
export interface Site {
  puzzle: Puzzle;
  ornaments: Ornaments;
  isNight: boolean;
  /** How tall one unit of height is. */
  storey: number;
  resources: Resources;
}
