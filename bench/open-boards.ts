// Fresh boards with all clues and no givens, and our time for a first solution or a count.
import { type Puzzle, verify } from '../src/index.ts';
import { Random } from '../src/model/random.ts';
import { openPuzzle } from '../test/support/large-puzzles.ts';
import type { Comparison } from './harness.ts';
import { timeBoth } from './libraries.ts';

export function openBoards(size: number, count: number, seed: string): Puzzle[] {
  const random = new Random(`${seed} ${size}`);
  return Array.from({ length: count }, () => openPuzzle(size, random));
}

export function timeFirstSolutions(puzzles: readonly Puzzle[]): Pick<Comparison, 'ours' | 'release'> {
  return timeBoth(
    puzzles,
    (library, puzzle) => library.solve(puzzle),
    ({ grid }, puzzle) => grid !== undefined && verify(puzzle, grid).valid,
  );
}

/** Where the last release is at hand, both must give the same counts. */
export function timeCounts(puzzles: readonly Puzzle[]): Pick<Comparison, 'ours' | 'release'> {
  const counts = new Map<Puzzle, bigint>();
  return timeBoth(puzzles, (library, puzzle) => {
    const { count } = library.count(puzzle);
    if (count !== (counts.get(puzzle) ?? count)) throw new Error(`two counts for ${JSON.stringify(puzzle)}`);
    counts.set(puzzle, count);
  });
}

/** Lets the compiler settle on every engine, using boards that are never timed. */
export function warmUp(): void {
  for (const size of [6, 9, 11, 14, 18])
    timeFirstSolutions(openBoards(size, size < 10 ? 500 : 30, 'warm-up'));
}
