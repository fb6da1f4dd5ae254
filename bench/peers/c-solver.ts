// TonyCongqianWang/SkyscraperSolver, the fastest dedicated solver that we know of. It stops at 9×9.

import type { Puzzle } from '../../src/data/puzzle.ts';
import { clueListOf } from '../../src/model/clue-order.ts';
import { type Timing, timeBatch } from '../harness.ts';

export const C_SOLVER: string = 'C solver';

/** Now and then one board takes it as long as a thousand others. */
const LIMIT_MS = 5000;

/** One process for the whole batch. Undefined unless PEER_C_SOLVER names its binary. */
export function timeCSolver(puzzles: readonly Puzzle[], work: 'solve' | 'count'): Timing | undefined {
  const program = process.env.PEER_C_SOLVER;
  if (!program) return undefined;
  const lines = puzzles.map((puzzle) => {
    const givens = puzzle.givens ? ` "${puzzle.givens.flat().join(' ')}"` : '';
    return `${work === 'count' ? '-s 0 ' : ''}"${clueListOf(puzzle, 'tblr').join(' ')}"${givens}`;
  });
  return timeBatch(program, ['--stdin'], lines, LIMIT_MS);
}
