// Boards from 10×10 to 32×32, against general SAT solvers.
import { check, type Puzzle } from '../../src/index.ts';
import { Random } from '../../src/model/random.ts';
import { toDimacs } from '../../src/sat/dimacs.ts';
import { withoutGrid } from '../../test/support/cadical.ts';
import { type CorpusRecord, readCorpus } from '../../test/support/corpus.ts';
import { largePuzzle } from '../../test/support/large-puzzles.ts';
import { type Row, type Suite, type Timing, timeEach } from '../harness.ts';
import { openBoards, timeFirstSolutions, warmUp } from '../open-boards.ts';
import { type Answer, BARE_MINISAT, CADICAL, MINISAT, timeSatSolver } from '../peers/sat-solvers.ts';

function* bySize(name: string): Generator<[string, CorpusRecord[]]> {
  const records = readCorpus(name);
  for (const size of new Set(records.map((record) => record.size))) {
    yield [`${name}, ${size}×${size}`, records.filter((record) => record.size === size)];
  }
}

function* against(
  work: string,
  ours: Timing,
  formulas: string[],
  answer: Answer,
  target: number,
): Generator<Row> {
  for (const solver of [CADICAL, MINISAT, BARE_MINISAT]) {
    yield { work, peer: solver.name, ours, theirs: timeSatSolver(solver, formulas, answer), target };
  }
}

function firstSolutions(work: string, puzzles: Puzzle[], target: number): Generator<Row> {
  return against(work, timeFirstSolutions(puzzles), puzzles.map(toDimacs), 'satisfiable', target);
}

/** We find the solution and rule out others. The peers are handed it, and only rule out others. */
function uniqueness(work: string, records: CorpusRecord[]): Generator<Row> {
  const ours = timeEach(records, (record) => {
    if (check(record).status !== 'unique') throw new Error(`${work}: a puzzle was not found unique`);
  });
  const formulas = records.map((record) => withoutGrid(toDimacs(record), record.solution ?? []));
  return against(work, ours, formulas, 'unsatisfiable', 2);
}

/** Open boards meet almost no conflicts, so they leave the code that learns from them cold. */
function warmUpLearning(): void {
  const random = new Random('warm-up');
  for (let round = 0; round < 40; round++) {
    check(largePuzzle({ size: 13 }, { cluePercent: 100, givenPercent: 28 }, random), { maxNodes: 1000 });
  }
}

export const suite: Suite = function* () {
  warmUp();
  warmUpLearning();
  const largest = openBoards(32, 4, 'large');
  const ours = timeFirstSolutions(largest);
  // Read before any CNF is written, which takes far more memory than solving.
  const peak = process.resourceUsage().maxRSS / 1024;
  for (const [work, records] of bySize('open-large')) yield* firstSolutions(work, records, 2);
  yield* against('fresh boards, 32×32', ours, largest.map(toDimacs), 'satisfiable', 1);
  for (const [work, records] of bySize('unique-large')) yield* uniqueness(work, records);
  yield { work: 'peak memory of the process, 32×32', value: peak, unit: 'MB', ceiling: 1000 };
};
