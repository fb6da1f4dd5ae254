import type { Building } from '../../data/facts.ts';
import type { Cell, Clue } from '../../data/puzzle.ts';

export interface WrongTotal {
  clue: Clue;
  isTooMany: boolean;
  /** The buildings that are surely seen, or else all that can be. None, where the line has been read out. */
  seen: Building[];
  /** The heights that those are counted with. */
  heights: number[];
  /** Nothing open could change what is seen. */
  isExact: boolean;
  /** Where too few are seen: the lots in front of the tallest that are sure to be hidden. */
  hidden: Cell[];
  /** A height that has no fixed place, but must stand in front of one of those. */
  screen?: { value: number; before: Cell };
}
