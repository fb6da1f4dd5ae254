// Fresh boards with all clues and no givens, and our time for a first solution.
import { type Puzzle, solve, verify } from '../src/index.ts';
import { Random } from '../src/model/random.ts';
import { openPuzzle } from '../test/support/large-puzzles.ts';
import { millisecondsOf, summarize, type Timing } from './harness.ts';

export function openBoards(size: number, count: number, seed: string): Puzzle[] {
  const random = new Random(`${seed} ${size}`);
  return Array.from({ length: count }, () => openPuzzle(size, random));
}

/** Each grid is verified, outside the time. */
export function timeFirstSolutions(puzzles: readonly Puzzle[]): Timing {
  const times = puzzles.map((puzzle) => {
    const results: ReturnType<typeof solve>[] = [];
    const time = millisecondsOf(() => results.push(solve(puzzle)));
    const [result] = results;
    if (result.status === 'solved' && verify(puzzle, result.grid).valid) return time;
    throw new Error(`no valid solution for ${JSON.stringify(puzzle)}`);
  });
  return summarize(times);
}

/** Lets the compiler settle on every engine, using boards that are never timed. */
export function warmUp(): void {
  for (const size of [6, 9, 11, 14, 18]) timeFirstSolutions(openBoards(size, 30, 'warm-up'));
}
