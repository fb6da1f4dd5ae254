import { createHash } from 'node:crypto';
import { describe, expect, test } from 'vitest';
import { decodeBlock, encodeBlock } from '../../src/collection/encoding.ts';
import { libraryEntry, libraryPuzzle } from '../../src/collection/library.ts';
import { loadLibraryBlock, loadLibraryEntry } from '../../src/collection/load.ts';
import { PuzzleError } from '../../src/data/errors.ts';
import { emptyGrid, LEVELS, type Puzzle } from '../../src/data/puzzle.ts';
import { cluesOf } from '../../src/model/sight.ts';
import { canonicalPuzzle } from '../../src/model/symmetry.ts';
import { check } from '../../src/solve/check.ts';
import { explain } from '../../src/solve/explain.ts';
import { rate } from '../../src/solve/rate.ts';
import { solutions } from '../../src/solve/solutions.ts';

const entries = Array.from({ length: 3000 }, (_, at) => libraryEntry(at + 1));
const blockOf = (size: number) => entries.slice((size - 4) * 500, (size - 3) * 500);
const keyOf = (puzzle: Puzzle) => JSON.stringify(canonicalPuzzle(puzzle));

function usesOfSolutions(size: number): number[] {
  const uses = new Map<string, number>();
  for (const { puzzle } of blockOf(size)) {
    const key = keyOf({ size, givens: check(puzzle).grids[0] });
    uses.set(key, (uses.get(key) ?? 0) + 1);
  }
  return [...uses.values()];
}

// Links, saves and printed books name puzzles by number. After a release this hash must never change.
test("a number's puzzle never changes", () => {
  const text = JSON.stringify(entries.map(({ puzzle }) => puzzle));
  expect(createHash('sha256').update(text).digest('hex')).toBe(
    '6dc4f97652aad56cf45fcfd63d70ab41c114532c1d3e4a4c2e1b6d66383f3453',
  );
});

describe.each([4, 5, 6, 7, 8, 9])('the 500 puzzles of size %i', (size) => {
  const block = blockOf(size);

  test('each has one solution', () => {
    for (const { number, puzzle } of block) {
      expect([puzzle.size, check(puzzle).status], `puzzle ${number}`).toEqual([size, 'unique']);
    }
  });

  // A change to the grading moves many scores, so a sample of the slow sizes is enough to notice it.
  test('they have the level and score that are stored', () => {
    for (const { number, puzzle, level, score } of block.filter((_, at) => size < 7 || at % 5 === 0)) {
      expect(rate(puzzle), `puzzle ${number}`).toMatchObject({ status: 'solved', level, score });
    }
  });

  test('they broadly rise in score, through every level that they should have', () => {
    const scores = block.map(({ score }) => score);
    const hundreds = [0, 100, 200, 300, 400].map((from) =>
      scores.slice(from, from + 100).reduce((sum, score) => sum + score),
    );
    expect(hundreds).toEqual(hundreds.toSorted((a, b) => a - b));
    const levels = LEVELS.filter((level) => block.some((entry) => entry.level === level));
    expect(levels).toEqual(LEVELS.slice(0, size <= 6 ? 3 : 5));
    expect(new Set(scores).size).toBeGreaterThan(size === 4 ? 30 : 50);
  });

  test('no two are equal when turned or mirrored', () => {
    expect(new Set(block.map(({ puzzle }) => keyOf(puzzle))).size).toBe(500);
  });

  test('they load on their own too', async () => {
    expect(await loadLibraryBlock(size)).toEqual(block);
    expect(await loadLibraryEntry(block[499].number)).toEqual(block[499]);
  });
});

test.each([4, 5, 6])('the puzzles of size %i have no givens and yield to the classic rules', (size) => {
  for (const { number, puzzle } of blockOf(size)) {
    const { status, steps } = explain(puzzle, { classic: true });
    const otherCodes = steps.map(({ code }) => code).filter((code) => !/^(\d|1[0-4])[RLDU]$/.test(code));
    expect([puzzle.givens, status, otherCodes], `puzzle ${number}`).toEqual([undefined, 'solved', []]);
  }
});

test.each([5, 6, 7, 8, 9])('no solution of size %i repeats', (size) => {
  expect(usesOfSolutions(size)).toHaveLength(500);
});

test('every usable 4×4 solution serves, as evenly as can be', () => {
  const usable = [...solutions({ size: 4 })]
    .filter((grid) => check({ size: 4, ...cluesOf(grid) }).status === 'unique')
    .map((givens) => keyOf({ size: 4, givens }));
  const uses = usesOfSolutions(4);
  expect(uses).toHaveLength(new Set(usable).size);
  expect(Math.max(...uses)).toBe(Math.ceil(500 / uses.length));
});

test.each([0, 3001, 1.5, Number.NaN, '7', undefined])('there is no puzzle %j', (number) => {
  expect(() => libraryPuzzle(number as number)).toThrow(PuzzleError);
  expect(() => libraryPuzzle(number as number)).toThrow(/numbers 1 to 3000/);
});

test('changing a puzzle does not change the collection', () => {
  libraryPuzzle(3000).givens?.[0].fill(1);
  expect(libraryPuzzle(3000)).toEqual(entries[2999].puzzle);
});

test('the stored form skips any number of empty slots', () => {
  const givens = emptyGrid(9).with(8, [0, 0, 0, 0, 0, 0, 0, 9, 0]);
  const entry = {
    level: 'hard',
    score: 412,
    puzzle: { size: 9, top: [0, 3, 0, 0, 0, 0, 0, 0, 0], givens },
  } as const;
  const block = encodeBlock(9, [structuredClone(entry)]);
  expect(block.lines).toBe('2 412 a3zzzzi9');
  expect(decodeBlock(block)).toEqual([{ number: 2501, ...entry }]);
});
