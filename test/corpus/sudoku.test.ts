import { expect, test } from 'vitest';
import { rankCorrelation } from '../../bench/statistics.ts';
import { check } from '../../src/solve/check.ts';
import { explain } from '../../src/solve/explain.ts';
import { rate } from '../../src/solve/rate.ts';
import { readCorpus } from '../support/corpus.ts';
import { replay } from '../support/replay.ts';

test.each(['published-killer', 'published-jigsaw', 'published-even-odd', 'variants'])(
  'every puzzle of %s is proved unique, and explained to its end',
  (name) => {
    for (const [at, puzzle] of readCorpus(name).entries()) {
      expect(check(puzzle)).toEqual({ status: 'unique', grids: [puzzle.solution] });
      const { status, steps, grid } = explain(puzzle);
      expect([status, grid]).toEqual(['solved', puzzle.solution]);
      // The replay is slow, so it takes a sample.
      if (at % 8 === 0) expect(replay(puzzle, steps).flat(2)).toEqual(grid.flat());
    }
  },
);

test('95% of the Sudokus rated 4.0 to 7.5 need no assumption', () => {
  const puzzles = readCorpus('sudoku-explainer-rated').filter(
    ({ rating = 0 }) => rating >= 4 && rating <= 7.5,
  );
  const plain = puzzles.filter((puzzle, at) => {
    const { steps, grid } = explain(puzzle);
    if (at % 8 === 0) expect(replay(puzzle, steps).flat(2)).toEqual(grid.flat());
    return steps.every(({ assume }) => !assume);
  });
  expect(plain.length / puzzles.length).toBeGreaterThanOrEqual(0.95);
});

test.each([
  ['sudoku-player-rated', 0.75],
  ['sudoku-explainer-rated', 0.9],
])('scores agree with %s', (name, least) => {
  const puzzles = readCorpus(name);
  const pairs = puzzles.map((puzzle): [number, number] => [
    rate(puzzle).score,
    puzzle.rating ?? puzzle.difficulty ?? 0,
  ]);
  expect(rankCorrelation(pairs)).toBeGreaterThanOrEqual(least);
});
