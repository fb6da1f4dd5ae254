// How many words a walkthrough takes, and how well grades agree with people's.
import type { Puzzle } from '../../src/data/puzzle.ts';
import { walkthrough } from '../../src/solve/walkthrough.ts';
import { readCorpus } from '../../test/support/corpus.ts';
import { gradingRows } from '../grading.ts';
import { type Figure, median, type Suite } from '../harness.ts';

/** With the median words that `explain` took for each in release 1.0.0. */
const SETS: [file: string, size: number, grade: string | undefined, wordsBefore: number][] = [
  ['published-skyscrapers', 5, undefined, 1143],
  ['published-skyscrapers', 6, undefined, 2132],
  ['towers', 6, 'e', 1677],
  ['towers', 6, 'h', 2062],
  ['towers', 6, 'u', 3234],
  ['towers', 7, 'u', 9088],
];

function wordsOf(puzzle: Puzzle): number {
  const { status, moves } = walkthrough(puzzle);
  if (status !== 'solved') throw new Error(`a walkthrough ended as ${status}`);
  return moves.flatMap(({ text }) => text.split(/\s+/)).length;
}

function* wordRows(): Generator<Figure> {
  for (const [file, size, grade, wordsBefore] of SETS) {
    const puzzles = readCorpus(file).filter((puzzle) => puzzle.size === size && puzzle.grade === grade);
    const words = median(puzzles.map(wordsOf));
    const name = `${file} ${size}×${size}${grade ? ` ${grade}` : ''}`;
    const work = `Walkthrough of ${name}: a median of ${words} words, against ${wordsBefore} in release 1.0.0's explain`;
    yield { work, value: (100 * words) / wordsBefore, unit: '%' };
  }
}

export const suite: Suite = function* () {
  yield* wordRows();
  yield* gradingRows();
};
