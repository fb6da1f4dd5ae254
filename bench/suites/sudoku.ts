// 9×9 Sudokus, solved and proved unique.
import { createSudokuBoardData, SudokuSolver } from '@algorithm.ts/sudoku';
import { check, type Puzzle } from '../../src/index.ts';
import { type CorpusRecord, readCorpus } from '../../test/support/corpus.ts';
import { findProgram, type Row, type Suite, type Timing, timeBatch, timeWarm } from '../harness.ts';

/** The easy set takes only a millisecond, so it is repeated. No Sudoku solver here keeps a cache. */
const SETS: [name: string, repeats: number][] = [
  ['sudoku-9', 100],
  ['sudoku-9-hardest', 1],
];

function cellsOf(puzzle: Puzzle): number[] {
  return puzzle.givens?.flat() ?? [];
}

/** This peer cannot look for a second solution, so it is timed on the smaller job of finding one. */
function timeNpmSolver(records: CorpusRecord[]): Timing {
  const solver = new SudokuSolver({ childMatrixWidth: 3 });
  const solution = createSudokuBoardData(solver.size);
  const boards = records.map((record) => cellsOf(record).map((value) => value - 1));
  return timeWarm(boards, (board) => solver.solve(board, solution));
}

export const suite: Suite = function* (): Iterable<Row> {
  const qqwing = findProgram('qqwing');
  const tdoku = process.env.PEER_TDOKU;
  for (const [name, repeats] of SETS) {
    const distinct = readCorpus(name);
    if (distinct.some((record) => String(check(record).grids) !== String(record.solution))) {
      throw new Error(`a wrong answer in ${name}`);
    }
    const records = Array.from({ length: repeats }, () => distinct).flat();
    const lines = records.map((record) => cellsOf(record).join('').replaceAll('0', '.'));
    const shared = { work: `check ${name}`, ours: timeWarm(records, (record) => check(record)) };
    const byQqwing = qqwing
      ? timeBatch(qqwing, ['--solve', '--count-solutions', '--one-line'], lines)
      : undefined;
    yield { ...shared, peer: 'qqwing', theirs: byQqwing, target: 20 };
    yield { ...shared, peer: '@algorithm.ts/sudoku', theirs: timeNpmSolver(records), target: 4 };
    yield {
      ...shared,
      peer: 'tdoku',
      theirs: tdoku ? timeBatch(tdoku, ['2'], lines) : undefined,
      target: 1 / 5,
    };
  }
};
