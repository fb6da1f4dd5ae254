import { PARK, type Puzzle, tallestHeight } from './puzzle.ts';

/** Everything that a cell can hold: the park first, if there are parks, then the heights from the lowest. */
export function valuesOf(puzzle: Pick<Puzzle, 'size' | 'parks'>): number[] {
  const heights = Array.from({ length: tallestHeight(puzzle) }, (_, at) => at + 1);
  return puzzle.parks ? [PARK, ...heights] : heights;
}
