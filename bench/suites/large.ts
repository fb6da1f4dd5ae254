// Boards from 10×10 to 32×32, against general SAT solvers.
import type { Puzzle } from '../../src/index.ts';
import { Random } from '../../src/model/random.ts';
import { toDimacs } from '../../src/sat/dimacs.ts';
import { withoutGrid } from '../../test/support/cadical.ts';
import { type CorpusRecord, readCorpus } from '../../test/support/corpus.ts';
import { largePuzzle } from '../../test/support/large-puzzles.ts';
import type { Row, Suite } from '../harness.ts';
import { timeBoth } from '../libraries.ts';
import { openBoards, timeFirstSolutions, warmUp } from '../open-boards.ts';
import { quickerSatSolver } from '../peers/sat-solvers.ts';
import { uniqueBoard } from '../unique-boards.ts';

/** By size, the percentage of givens. With much fewer, making one board takes minutes. */
const FRESH_UNIQUE = { 20: 45, 25: 57 };

function* bySize(name: string): Generator<[string, CorpusRecord[]]> {
  const records = readCorpus(name);
  for (const size of new Set(records.map((record) => record.size))) {
    yield [`${name}, ${size}×${size}`, records.filter((record) => record.size === size)];
  }
}

function firstSolutions(set: string, puzzles: Puzzle[]): Row {
  return {
    work: `Solve ${set} (${puzzles.length})`,
    ...timeFirstSolutions(puzzles),
    ...quickerSatSolver(puzzles.map(toDimacs), 'satisfiable'),
  };
}

/** We find the solution and rule out others. The peer is handed the solution, and has only the second job. */
function uniqueness(set: string, records: CorpusRecord[]): Row {
  const others = records.map((record) => withoutGrid(toDimacs(record), record.solution ?? []));
  return {
    work: `Check ${set} (${records.length})`,
    ...timeBoth(
      records,
      (library, record) => library.check(record),
      ({ status, grids }, { solution }) => status === 'unique' && String(grids) === String(solution),
    ),
    ...quickerSatSolver(others, 'unsatisfiable'),
  };
}

/** Open boards meet almost no conflicts, so they leave the code that handles them cold. */
function warmUpChecking(): void {
  const random = new Random('warm-up');
  const puzzles = Array.from({ length: 80 }, (_, at) =>
    largePuzzle({ size: [10, 12, 13, 13][at % 4] }, { cluePercent: 100, givenPercent: 28 }, random),
  );
  const unique = Array.from({ length: 20 }, (_, at) => uniqueBoard(10, 20, `warm-up ${at}`));
  timeBoth([...puzzles, ...unique], (library, puzzle) => library.check(puzzle, { maxNodes: 1000 }));
}

export const suite: Suite = function* () {
  warmUp();
  warmUpChecking();
  timeFirstSolutions(openBoards(32, 2, 'memory'));
  // Read before any CNF is written, which takes far more memory than solving.
  const peak = process.resourceUsage().maxRSS / 1024;
  for (const [set, records] of bySize('open-large')) yield firstSolutions(set, records);
  yield firstSolutions('fresh boards, 32×32', openBoards(32, 1, 'large'));
  for (const [set, records] of bySize('unique-large')) yield uniqueness(set, records);
  yield uniqueness('unique-16-18', readCorpus('unique-16-18'));
  for (const [size, percent] of Object.entries(FRESH_UNIQUE)) {
    const boards = ['a', 'b'].map((seed) => uniqueBoard(Number(size), percent, seed));
    yield uniqueness(`fresh unique boards, ${size}×${size} with ${percent}% givens`, boards);
  }
  yield { work: 'Peak memory of the process, 32×32', value: peak, unit: 'MB' };
};
