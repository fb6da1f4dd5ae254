// Boards up to 9×9, against the C solver.
import { type CountResult, type SolveResult, verify } from '../../src/index.ts';
import { type CorpusRecord, readCorpus } from '../../test/support/corpus.ts';
import { type Row, type Suite, spread } from '../harness.ts';
import { timeBoth } from '../libraries.ts';
import { openBoards, timeCounts, timeFirstSolutions } from '../open-boards.ts';
import { C_SOLVER, timeCSolver } from '../peers/c-solver.ts';

/** Both sides get the same sample of a set that would take the peer minutes. */
const WORK: [verb: 'Solve' | 'Refute' | 'Count', set: string, most: number][] = [
  ['Solve', 'open-7', 500],
  ['Solve', 'open-8', 250],
  ['Solve', 'open-9', 12],
  ['Solve', 'open-9-hard', 6],
  ['Count', 'open-7', 50],
  ['Count', 'count-8', 8],
  ['Refute', 'unsolvable', 305],
];

/** Enough that one pause of a few milliseconds does not decide a row, and that the peer ends within its limit. */
const FRESH_TO_SOLVE = { 7: 3000, 8: 200 };
const FRESH_TO_COUNT = 200;

/** On other boards than those timed, so that the compilers have done their work and no answer is cached. */
function warmUp(): void {
  for (const size of [7, 8, 9]) timeFirstSolutions(openBoards(size, 1000, 'warm-up'));
  timeCounts(openBoards(7, 200, 'warm-up'));
}

function isRight(answer: SolveResult | CountResult, record: CorpusRecord): boolean {
  if ('count' in answer) return answer.complete && String(answer.count) === record.count;
  return answer.grid ? verify(record, answer.grid).valid : record.count === '0';
}

export const suite: Suite = function* (): Iterable<Row> {
  warmUp();
  for (const [verb, set, most] of WORK) {
    const records = spread(readCorpus(set), most);
    const question = verb === 'Count' ? 'count' : 'solve';
    yield {
      work: `${verb} ${set} (${records.length})`,
      ...timeBoth(records, (library, record) => library[question](record), isRight),
      peer: C_SOLVER,
      theirs: timeCSolver(records, question),
    };
  }
  for (const [size, count] of Object.entries(FRESH_TO_SOLVE)) {
    const puzzles = openBoards(Number(size), count, 'small');
    yield {
      work: `Solve fresh boards, ${size}×${size} (${count})`,
      ...timeFirstSolutions(puzzles),
      peer: C_SOLVER,
      theirs: timeCSolver(puzzles, 'solve'),
    };
  }
  const puzzles = openBoards(7, FRESH_TO_COUNT, 'counts');
  yield {
    work: `Count fresh boards, 7×7 (${puzzles.length})`,
    ...timeCounts(puzzles),
    peer: C_SOLVER,
    theirs: timeCSolver(puzzles, 'count'),
  };
};
