// 9×9 Sudokus through the library.
import { createSudokuBoardData, SudokuSolver } from '@algorithm.ts/sudoku';
import type { CorpusRecord } from '../../test/support/corpus.ts';
import { findProgram, type Row, type Suite, type Timing, timeBatch, timeWarm } from '../harness.ts';
import { timeBoth } from '../libraries.ts';
import { lineOf, repeated } from '../sudoku-sets.ts';

/** So many puzzles for the quick solvers, and for the slow ones. No Sudoku solver here keeps a cache. */
const SETS: [name: string, many: number, few: number][] = [
  ['sudoku-9', 54_000, 1350],
  ['sudoku-9-hardest', 3000, 125],
];

function timeNpmSolver(records: CorpusRecord[]): Timing {
  const solver = new SudokuSolver({ childMatrixWidth: 3 });
  const solution = createSudokuBoardData(solver.size);
  const boards = records.map(({ givens = [] }) => givens.flat().map((value) => value - 1));
  return timeWarm(boards, (board) => solver.solve(board, solution));
}

function timeQuestion(records: CorpusRecord[], question: 'check' | 'solve'): ReturnType<typeof timeBoth> {
  const puzzles = records.map(({ size, box, givens }) => ({ size, box, givens }));
  const time = (): ReturnType<typeof timeBoth> =>
    timeBoth(puzzles, (library, puzzle) => library[question](puzzle));
  time();
  return time();
}

function verifyAnswers(records: CorpusRecord[]): void {
  timeBoth(
    records,
    (library, record) => library.check(record),
    ({ status, grids }, { solution }) => status === 'unique' && String(grids) === String(solution),
  );
}

export const suite: Suite = function* (): Iterable<Row> {
  const [qqwing, tdoku] = [findProgram('qqwing'), process.env.PEER_TDOKU];
  for (const [name, manyCount, fewCount] of SETS) {
    const [many, few] = [repeated(name, manyCount), repeated(name, fewCount)];
    verifyAnswers([...new Set(many)]);
    yield {
      work: `Check ${name} (${many.length.toLocaleString('en')})`,
      ...timeQuestion(many, 'check'),
      peer: 'tdoku',
      theirs: tdoku ? timeBatch(tdoku, ['2'], many.map(lineOf)) : undefined,
    };
    const sample = `${name} (${few.length.toLocaleString('en')})`;
    yield {
      work: `Check ${sample}`,
      ...timeQuestion(few, 'check'),
      peer: 'qqwing',
      theirs: qqwing
        ? timeBatch(qqwing, ['--solve', '--count-solutions', '--one-line'], few.map(lineOf))
        : undefined,
    };
    // This peer cannot look for a second solution.
    yield {
      work: `Solve ${sample}`,
      ...timeQuestion(few, 'solve'),
      peer: '@algorithm.ts/sudoku',
      theirs: timeNpmSolver(few),
    };
  }
};
