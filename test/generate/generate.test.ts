import { describe, expect, test } from 'vitest';
import { BudgetError, PuzzleError } from '../../src/data/errors.ts';
import { LEVELS, listClues, listGivens, type Puzzle } from '../../src/data/puzzle.ts';
import { GenerationError } from '../../src/generate/errors.ts';
import { generate, generateBatch, generateDraw } from '../../src/generate/generate.ts';
import { RepeatFilter } from '../../src/generate/repeats.ts';
import type { GenerateOptions } from '../../src/generate/types.ts';
import { listItems, withoutItems } from '../../src/model/items.ts';
import { Random } from '../../src/model/random.ts';
import { canonicalPuzzle, transformPuzzle } from '../../src/model/symmetry.ts';
import { check } from '../../src/solve/check.ts';
import { explain } from '../../src/solve/explain.ts';
import { rate } from '../../src/solve/rate.ts';
import { randomSolution, smallVariants } from '../support/random-puzzles.ts';
import { referenceSolutions } from '../support/reference.ts';

function failureOf(work: () => unknown): GenerationError {
  try {
    work();
  } catch (error) {
    expect(error).toBeInstanceOf(BudgetError);
    if (error instanceof GenerationError) return error;
  }
  throw new Error('expected a GenerationError');
}

test.each(smallVariants.filter(({ size, box }) => size > 1 && (size < 6 || !box)))(
  'the reference solver finds only the stated solution of %j',
  (rules) => {
    for (let seed = 0; seed < (rules.size < 5 ? 3 : 1); seed++) {
      const { puzzle, solution, level } = generateDraw({ ...rules, seed });
      expect(puzzle).toMatchObject(rules);
      expect([...referenceSolutions(puzzle)]).toEqual([solution]);
      expect(rate(puzzle).level).toBe(level);
    }
  },
);

describe.each<GenerateOptions>([
  { size: 6 },
  { size: 9 },
  { size: 6, parks: 1 },
  { size: 6, diagonals: true, sums: true },
  { size: 8, box: [4, 2] },
  { size: 6, givens: 'none' },
  { size: 7, clues: 'all' },
  { size: 7, givens: 'none', clues: 'all' },
])('%j', (options) => {
  test.each(LEVELS)('comes %s', (level) => {
    const puzzle = generate({ ...options, level, seed: 1 });
    expect(rate(puzzle)).toMatchObject({ status: 'solved', level });
    if (options.givens === 'none') expect(puzzle.givens).toBeUndefined();
    if (options.clues === 'all') expect(listClues(puzzle)).toHaveLength(4 * puzzle.size);
  });
});

test.each<GenerateOptions>([
  { size: 12, level: 'hard' },
  { size: 16, level: 'easy' },
  { box: [4, 4], clues: 'none', level: 'medium' },
  { box: [3, 3], clues: 'none', level: 'hard' },
  { box: [3, 3], clues: 'none', level: 'expert' },
  { size: 9, singleLine: true, level: 'medium' },
])('%j', (options) => {
  const puzzle = generate({ ...options, seed: 1 });
  expect(rate(puzzle)).toMatchObject({ status: 'solved', level: options.level });
  expect(listClues(puzzle).length === 0).toBe(options.clues === 'none');
});

test.each(LEVELS)('a puzzle that is %s can spare nothing', (level) => {
  for (let seed = 0; seed < 2; seed++) {
    const puzzle = generate({ size: 6, level, seed });
    for (const item of listItems(puzzle)) {
      expect(LEVELS.slice(0, LEVELS.indexOf(level) + 1)).not.toContain(
        rate(withoutItems(puzzle, [item])).level,
      );
    }
  }
});

test.each([
  ['half-turn', 3],
  ['quarter-turn', 5],
  ['mirror', 1],
  ['diagonal', 4],
] as const)('the places of clues and givens have %s symmetry', (symmetry, transform) => {
  const places = (puzzle: Puzzle) => listItems(puzzle).map((item) => ({ ...item, value: 1 }));
  const puzzle = generate({ size: 7, symmetry, level: 'medium', seed: 1 });
  expect(listGivens(puzzle).length).toBeGreaterThan(0);
  expect(places(transformPuzzle(puzzle, transform))).toEqual(places(puzzle));
});

test.each<GenerateOptions>([
  { size: 5, technique: 'hidden-pair' },
  { size: 7, technique: 'clue-all' },
  { size: 6, technique: 'x-wing' },
  { size: 7, technique: 'naked-triple' },
  { size: 6, technique: ['x-wing', 'hidden-pair'] },
  { size: 6, technique: 'chain', level: 'extreme' },
  { box: [3, 3], clues: 'none', technique: 'pointing' },
])('the explanation uses the technique of %j', (options) => {
  const { steps } = explain(generate({ ...options, seed: 1 }));
  expect(steps.map(({ technique }) => technique)).toEqual(expect.arrayContaining([options.technique].flat()));
});

describe("a setter's solution", () => {
  test('is kept, and left untouched', () => {
    const solution = randomSolution({ size: 6, parks: 1 }, new Random(1));
    const before = structuredClone(solution);
    const puzzle = generate({ solution, parks: 1, level: 'hard', seed: 1 });
    expect(check(puzzle)).toEqual({ status: 'unique', grids: [before] });
    expect(solution).toEqual(before);
  });

  test('is refused without givens if its clues fit another grid', () => {
    const clues = { top: [4, 2, 2, 1], bottom: [1, 2, 2, 4], left: [4, 2, 2, 1], right: [1, 2, 2, 4] };
    const [solution] = check({ size: 4, ...clues }).grids;
    expect(() => generate({ solution, givens: 'none' })).toThrow(/another grid has the same clues/);
  });
});

describe('seeds', () => {
  test('the same seed gives the same puzzle, whatever was made before', () => {
    const first = generate({ size: 7, level: 'extreme', seed: 42 });
    expect(generate({ size: 7, level: 'extreme', seed: 43 })).not.toEqual(first);
    expect(generate({ size: 7, level: 'extreme', seed: '42', timeoutMs: 100_000 })).toEqual(first);
  });

  test('without one, each call differs', () => {
    expect(generate({ size: 7 })).not.toEqual(generate({ size: 7 }));
  });
});

describe('batches', () => {
  const options: GenerateOptions = { size: 4, givens: 'none', clues: 'all', seed: 1 };
  const keys = (puzzles: Puzzle[]) => new Set(puzzles.map((puzzle) => JSON.stringify(puzzle)));

  test('hold no repeats, even turned, and can be made in any order', () => {
    const batch = [...generateBatch(options, 30)].map(({ puzzle }) => puzzle);
    expect(keys(batch.map(canonicalPuzzle)).size).toBe(30);
    expect(batch[0]).toEqual(generate(options));
    const backwards = Array.from({ length: 120 }, (_, at) => generateDraw(options, 119 - at).puzzle);
    const filter = new RepeatFilter();
    expect(
      backwards
        .toReversed()
        .filter((puzzle) => filter.admits(puzzle))
        .slice(0, 30),
    ).toEqual(batch);
  });

  test('stop when the options have no more to give', () => {
    const made: Puzzle[] = [];
    const failure = failureOf(() => {
      for (const { puzzle } of generateBatch({ ...options, size: 3 }, 13)) made.push(puzzle);
    });
    expect([made.length, keys(made).size]).toEqual([12, 12]);
    expect(failure.message).toMatch(/only 12 different puzzles/);
  });

  test('refuse bad options before the first puzzle is asked for', () => {
    expect(() => generateBatch({ size: 99 }, 1)).toThrow(PuzzleError);
    expect(() => generateBatch({ size: 4 }, -1)).toThrow(/count is -1/);
  });
});

describe('a level that is not found', () => {
  test('is reported with those that were', () => {
    const { message, levelsFound } = failureOf(() =>
      generate({ size: 3, level: 'extreme', attempts: 50, seed: 1 }),
    );
    expect(levelsFound[0]).toBe('easy');
    expect(message).toMatch(/^found no extreme 3×3 puzzle within 50 attempts; the levels found were easy/);
  });

  test.each<[GenerateOptions, string]>([
    [{ size: 12 }, 'they are found up to 11×11'],
    [{ size: 9, level: 'easy' }, 'easy ones are found up to 8×8'],
    [{ size: 8, parks: 1, level: 'easy', clues: 'all' }, 'up to 7×7'],
    [{ size: 16, box: [4, 4], sums: true }, 'up to 12×12'],
    [{ template: { size: 12, top: [3, ...new Array(11).fill(0)] } }, 'up to 11×11'],
  ])('is refused at once if it would need givens: %j', (options, reach) => {
    const error = failureOf(() => generate({ ...options, givens: 'none', maxNodes: 0 }));
    expect(error).toMatchObject({ code: 'givens-needed', message: expect.stringContaining(reach) });
  });

  test('is searched for at any size where cages can do the work of givens', () => {
    const error = failureOf(() => generate({ size: 12, cages: true, givens: 'none', maxNodes: 0 }));
    expect(error.code).toBe('none-found');
  });

  test('honours the limits', () => {
    expect(
      failureOf(() => generate({ size: 16, givens: 'none', attempts: 9, timeoutMs: 20 })).message,
    ).toMatch(/time limit/);
    expect(failureOf(() => generate({ size: 9, maxNodes: 5 })).message).toMatch(/5 nodes/);
  });
});

test.each<[unknown, RegExp]>([
  [undefined, /options are an object/],
  [{}, /size is needed/],
  [{ size: 17 }, /sizes 2 to 16/],
  [{ size: '6' }, /size is "6"/],
  [{ size: 2, level: 'extreme' }, /always easy/],
  [{ size: 5, parks: 5 }, /parks is 5/],
  [{ size: 5, level: 'tough' }, /"tough", but must be easy, medium, hard, expert or extreme/],
  [{ size: 5, levl: 'easy' }, /did you mean "level"/],
  [{ size: 5, difficulty: 'easy' }, /did you mean "level"/],
  [{ size: 5, top: [1, 0, 0, 0, 0] }, /clues are derived/],
  [{ size: 5, box: [2, 2] }, /does not tile/],
  [{ size: 3, diagonals: true }, /no 3×3 grid obeys these rules: diagonals/],
  [{ size: 5, clues: 'none', givens: 'none' }, /clues or givens/],
  [{ size: 5, clues: 'none', sums: true }, /kind of clue/],
  [{ size: 5, givens: 3 }, /givens is 3, but must be few or none/],
  [{ size: 5, singleLine: true, parks: 1 }, /does not combine/],
  [{ size: 5, singleLine: true, symmetry: 'mirror' }, /no symmetry/],
  [{ size: 5, technique: 'guessing' }, /must be .*x-wing/],
  [{ size: 5, technique: 'pointing' }, /never occurs/],
  [{ size: 5, technique: 'x-wing', level: 'easy' }, /at least expert/],
  [{ size: 5, technique: 'swordfish' }, /never needed below 6×6/],
  [{ size: 5, seed: {} }, /seed is an object/],
  [{ size: 5, attempts: 0 }, /attempts is 0/],
  [{ size: 3, solution: [[1, 2, 3]] }, /solution has 1 row/],
  [{ solution: Array(3).fill([1, 2, 3]) }, /not a finished grid: The 1 is repeated in column 1/],
])('%j is refused', (options, message) => {
  expect(() => generate(options as GenerateOptions)).toThrow(PuzzleError);
  expect(() => generate(options as GenerateOptions)).toThrow(message);
});
