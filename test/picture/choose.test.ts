import { expect, test } from 'vitest';
import { choose } from '../../src/picture/reading/choose.ts';
import { blankAt } from '../../src/picture/reading/glyph.ts';
import { blankRing } from '../../src/picture/reading/ring.ts';
import { slotsOf } from '../../src/picture/reading/slots.ts';
import { SMALL_SUDOKU } from '../support/pictures/samples.ts';

const GIVEN = -9;
const ANSWER = 9;

/** Every digit is plain to see, but for these cells, each with the chances of its digits and the odds of an answer. */
function chosenWith(unclear) {
  const seen = SMALL_SUDOKU.givens.flat().map((digit, cell) => unclear[cell] ?? [{ [digit]: 1 }, GIVEN]);
  const cells = seen.map(([chances]) => ({
    ...blankAt({ x: 0, y: 0 }),
    writtenOdds: -9,
    chances: Array.from({ length: 10 }, (_, digit) => chances[digit] ?? 1e-4),
  }));
  return choose(
    6,
    [3, 2],
    slotsOf(
      6,
      cells,
      seen.map(([, odds]) => odds),
      blankRing(6),
    ),
  );
}

// r1c2 is a given 5, and the solution has a 4 or a 1 in r1c1, never the 3 that its row has already.
test('a clear reading has no doubts', () => {
  expect(chosenWith({})).toMatchObject({ puzzle: SMALL_SUDOKU, doubtful: [], verdict: 'unique' });
});

test('the second reading of a given is taken if only it has a solution, and is marked', () => {
  const { puzzle, doubtful } = chosenWith({ 1: [{ 6: 0.95, 5: 0.05 }, GIVEN] });
  expect([puzzle, doubtful]).toEqual([SMALL_SUDOKU, [{ row: 0, col: 1 }]]);
});

test('a clear answer that is wrong stays', () => {
  const { entries, doubtful } = chosenWith({ 0: [{ 3: 1 }, ANSWER] });
  expect([entries[0][0], doubtful]).toEqual([3, []]);
});

test('a wrong answer that looks like a given becomes an answer, and keeps its digit', () => {
  const { puzzle, entries, doubtful } = chosenWith({ 0: [{ 3: 1 }, -3] });
  expect([puzzle, entries[0][0], doubtful]).toEqual([SMALL_SUDOKU, 3, [{ row: 0, col: 0 }]]);
});

test('an answer that may be either of two digits is the right one, and is marked', () => {
  const { entries, doubtful } = chosenWith({ 0: [{ 3: 0.6, 1: 0.2, 4: 0.2 }, ANSWER] });
  expect([1, 4]).toContain(entries[0][0]);
  expect(doubtful).toEqual([{ row: 0, col: 0 }]);
});
