// How many words a walkthrough takes, how long a player waits for one, and how well grades agree with people's.
import { emptyGrid, type Grid, type Puzzle } from '../../src/data/puzzle.ts';
import { walkthrough } from '../../src/solve/walkthrough.ts';
import { readCorpus } from '../../test/support/corpus.ts';
import { gradingRows } from '../grading.ts';
import { type Figure, median, medianAndSlowest, millisecondsOf, type Suite } from '../harness.ts';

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
    yield { work, value: (100 * words) / wordsBefore, unit: '%', ceiling: 40 };
  }
}

/** The wait for each hint of a player who keeps no notes, and asks until the grid is full. */
function* hintTimes(puzzle: Puzzle): Generator<number> {
  let entries: Grid = puzzle.givens ?? emptyGrid(puzzle.size);
  while (entries.flat().includes(0)) {
    yield millisecondsOf(() => {
      entries = walkthrough(puzzle, { entries, until: 'placement' }).grid;
    });
  }
}

export const suite: Suite = function* () {
  const towers = readCorpus('towers');
  const whole = towers
    .filter(({ size }) => size === 7)
    .map((puzzle) => millisecondsOf(() => walkthrough(puzzle)));
  yield* medianAndSlowest('Whole walkthrough, towers 7×7', whole, { worst: 1000 });
  const hints = towers.flatMap((puzzle) => [...hintTimes(puzzle)]);
  yield* medianAndSlowest('Moves to the next cell, every position of towers', hints, {
    median: 20,
    worst: 500,
  });
  yield* wordRows();
  yield* gradingRows();
};
