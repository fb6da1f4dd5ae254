import { describe, expect, test } from 'vitest';
import type { Step } from '../../src/model/step.ts';
import { explain } from '../../src/solve/explain.ts';
import { rate } from '../../src/solve/rate.ts';
import { walkthrough } from '../../src/solve/walkthrough.ts';
import { type CorpusRecord, readCorpus } from '../support/corpus.ts';
import { replay } from '../support/replay.ts';
import { replayMoves } from '../support/replay-moves.ts';

function explainAndReplay(puzzle: CorpusRecord): Step[] {
  const { status, steps, grid } = explain(puzzle);
  expect([status, grid]).toEqual(['solved', puzzle.solution ?? grid]);
  expect(JSON.stringify(steps)).not.toMatch(/fillings? fits?/);
  const rows = puzzle.singleLine ? 1 : puzzle.size;
  expect(replay(puzzle, steps).slice(0, rows)).toEqual(
    grid.slice(0, rows).map((row) => row.map((value) => [value])),
  );
  return steps;
}

test.each([
  ['published-skyscrapers', undefined],
  ['published-skyscraper-sudoku', undefined],
  ['published-sudoku-16', undefined],
  ['sudoku-9', undefined],
  ['sudoku-9-hardest', 3],
])('%s is explained to its end', (name, count) => {
  for (const puzzle of readCorpus(name).slice(0, count)) explainAndReplay(puzzle);
});

test('so are the puzzles with one solution in the sets that are mostly counted', () => {
  const unique = ['single-line', 'open-7', 'count-8']
    .flatMap((name) => readCorpus(name))
    .filter(({ count }) => count === '1');
  expect(unique.length).toBeGreaterThan(0);
  for (const puzzle of unique) explainAndReplay(puzzle);
});

describe('towers', () => {
  const towers = readCorpus('towers');
  const graded = (grade: string) => towers.filter((puzzle) => puzzle.grade === grade);
  const chainsOf = (puzzles: CorpusRecord[]) =>
    puzzles.flatMap(explainAndReplay).filter(({ chain }) => chain);

  test('grades e and h need no chain', () => {
    expect(chainsOf([...graded('e'), ...graded('h')])).toEqual([]);
  });

  test('up to 7×7, grade u has no nested chain, and its median chain has at most 4 steps', () => {
    const chains = chainsOf(graded('u').filter(({ size }) => size <= 7)).map(({ chain = [] }) => chain);
    const lengths = chains.map((chain) => chain.filter(({ technique }) => technique !== 'exclusion').length);
    expect(lengths.toSorted((a, b) => a - b)[lengths.length >> 1]).toBeLessThanOrEqual(4);
    expect(chains.flat().filter(({ assume }) => assume)).toEqual([]);
  });

  test('the others are explained to their end too', () => {
    expect(chainsOf([...graded('x'), ...graded('u').filter(({ size }) => size > 7)]).length).toBeGreaterThan(
      0,
    );
  });

  test.each([5, 6, 7])('mean scores rise with the grades at size %i', (size) => {
    const means = [...'ehxu'].map((grade) => {
      const scores = graded(grade).flatMap((puzzle) => (puzzle.size === size ? [rate(puzzle).score] : []));
      return scores.reduce((sum, score) => sum + score) / scores.length;
    });
    for (let at = 1; at < means.length; at++) expect(means[at]).toBeGreaterThan(means[at - 1]);
  });
});

test.each([
  ['published-skyscrapers', 12],
  ['towers', 12],
  ['variants', 2],
  ['published-jigsaw', 100],
])('each move of a walkthrough of %s follows from what it cites, in one puzzle of %i', (name, stride) => {
  const puzzles = readCorpus(name).filter(({ size }, at) => at % stride === 0 && size <= 9);
  expect(puzzles.length).toBeGreaterThan(0);
  for (const puzzle of puzzles) {
    const { status, moves, grid } = walkthrough(puzzle);
    expect([status, replayMoves(puzzle, moves)]).toEqual(['solved', puzzle.solution ?? grid]);
  }
});
