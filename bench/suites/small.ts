// Boards up to 9×9, against the C solver.
import { discardIdleKernels } from '../../src/engine/kernel/kernel.ts';
import { type CountResult, count, type Puzzle, type SolveResult, solve, verify } from '../../src/index.ts';
import { type CorpusRecord, readCorpus } from '../../test/support/corpus.ts';
import { type Row, type Suite, timeEach } from '../harness.ts';
import { C_SOLVER, timeCSolver } from '../peers/c-solver.ts';

const WORK: [verb: 'solve' | 'refute' | 'count', set: string, target: number][] = [
  ['solve', 'open-7', 10],
  ['solve', 'open-8', 20],
  ['solve', 'open-9', 50],
  ['solve', 'open-9-hard', 50],
  ['count', 'open-7', 15],
  ['count', 'count-8', 15],
  ['refute', 'unsolvable', 10],
];

/** Asks about the mirror images first, so that the compilers have done their work. */
function warmUp(records: CorpusRecord[], ask: (puzzle: Puzzle) => unknown): void {
  for (const { size, top, bottom, left, right } of records) {
    ask({ size, top: top?.toReversed(), bottom: bottom?.toReversed(), left: right, right: left });
  }
}

function isRight(record: CorpusRecord, answer: SolveResult | CountResult): boolean {
  if ('count' in answer) return answer.complete && String(answer.count) === record.count;
  return answer.grid ? verify(record, answer.grid).valid : record.count === '0';
}

export const suite: Suite = function* (): Iterable<Row> {
  for (const [verb, set, target] of WORK) {
    const records = readCorpus(set);
    const ask = verb === 'count' ? count : solve;
    warmUp(records, ask);
    discardIdleKernels();
    const answers: (SolveResult | CountResult)[] = [];
    const ours = timeEach(records, (record) => answers.push(ask(record)));
    if (!records.every((record, at) => isRight(record, answers[at])))
      throw new Error(`a wrong answer in ${set}`);
    const theirs = timeCSolver(records, verb === 'count' ? 'count' : 'solve');
    yield { work: `${verb} ${set}`, peer: C_SOLVER, ours, theirs, target };
  }
};
