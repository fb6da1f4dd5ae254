// Counting boards with four clues, as a setter's first draft has. Only the 6×6s are within the last release's reach.
import type { Puzzle } from '../../src/index.ts';
import { Random } from '../../src/model/random.ts';
import { sparsePuzzle } from '../../test/support/large-puzzles.ts';
import { medianAndSlowest, millisecondsOf, type Suite } from '../harness.ts';
import { libraries } from '../libraries.ts';
import { timeCounts } from '../open-boards.ts';

/** Four parallel lines take longest, and a clue of 2 leaves a line the most fillings. */
const SLOWEST_KIND: Puzzle = { size: 7, left: [2, 0, 2, 0, 0, 0, 0], right: [0, 0, 0, 0, 2, 0, 2] };

function drafts(size: number, count: number, seed: string): Puzzle[] {
  const random = new Random(`${seed} ${size}`);
  return Array.from({ length: count }, () => sparsePuzzle({ size }, 4, 0, random));
}

const [library] = libraries;
const timeOf = (puzzle: Puzzle): number => millisecondsOf(() => library.count(puzzle));

export const suite: Suite = function* () {
  for (const puzzle of drafts(6, 30, 'warm-up')) library.count(puzzle);
  timeCounts(drafts(5, 100, 'warm-up'));
  yield { work: 'Count 6×6 with four clues (6)', ...timeCounts(drafts(6, 6, 'drafts')) };
  yield* medianAndSlowest('Count 7×7 with four clues (3)', drafts(7, 3, 'drafts').map(timeOf));
  yield { work: 'Count 7×7 with a 2 on each of four rows', value: timeOf(SLOWEST_KIND), unit: 'ms' };
};
