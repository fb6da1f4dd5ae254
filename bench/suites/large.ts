// Boards from 10×10 to 32×32, against general SAT solvers.
import { check, type Puzzle } from '../../src/index.ts';
import { Random } from '../../src/model/random.ts';
import { toDimacs } from '../../src/sat/dimacs.ts';
import { withoutGrid } from '../../test/support/cadical.ts';
import { type CorpusRecord, readCorpus } from '../../test/support/corpus.ts';
import { largePuzzle } from '../../test/support/large-puzzles.ts';
import { type Row, type Suite, timeEach } from '../harness.ts';
import { openBoards, timeFirstSolutions, warmUp } from '../open-boards.ts';
import { BARE_MINISAT, CADICAL, MINISAT, timeSatSolver } from '../peers/sat-solvers.ts';

const SOLVERS = [CADICAL, MINISAT, BARE_MINISAT];

function* bySize(name: string): Generator<[string, CorpusRecord[]]> {
  const records = readCorpus(name);
  for (const size of new Set(records.map((record) => record.size))) {
    yield [`${name}, ${size}×${size}`, records.filter((record) => record.size === size)];
  }
}

function* firstSolutions(work: string, puzzles: Puzzle[], target: number): Generator<Row> {
  const ours = timeFirstSolutions(puzzles);
  const formulas = puzzles.map(toDimacs);
  for (const solver of SOLVERS) {
    yield { work, peer: solver.name, ours, theirs: timeSatSolver(solver, formulas, 'satisfiable'), target };
  }
}

/**
 * We find the solution and rule out others. A peer needs two runs for that, and the second cannot use what the
 * first learned. So the second alone is shown too: there the peer is handed the solution, and we are not.
 */
function* uniqueness(work: string, records: CorpusRecord[]): Generator<Row> {
  const ours = timeEach(records, (record) => {
    if (check(record).status !== 'unique') throw new Error(`${work}: a puzzle was not found unique`);
  });
  const formulas = records.map(toDimacs);
  const others = records.map(({ solution = [] }, at) => withoutGrid(formulas[at], solution));
  for (const solver of SOLVERS) {
    const finding = timeSatSolver(solver, formulas, 'satisfiable');
    const proving = timeSatSolver(solver, others, 'unsatisfiable');
    const both = finding &&
      proving && { mean: finding.mean + proving.mean, capped: finding.capped || proving.capped };
    yield { work, peer: solver.name, ours, theirs: both, target: 2 };
    yield { work, peer: `${solver.name}, handed the solution`, ours, theirs: proving };
  }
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
  timeFirstSolutions(openBoards(32, 2, 'memory'));
  // Read before any CNF is written, which takes far more memory than solving.
  const peak = process.resourceUsage().maxRSS / 1024;
  for (const [work, records] of bySize('open-large')) yield* firstSolutions(work, records, 2);
  yield* firstSolutions('fresh boards, 32×32', openBoards(32, 3, 'large'), 1);
  for (const [work, records] of bySize('unique-large')) yield* uniqueness(work, records);
  yield { work: 'peak memory of the process, 32×32', value: peak, unit: 'MB', ceiling: 1000 };
};
