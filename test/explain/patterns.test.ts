// The named patterns, asked directly on random notes that hold a known solution.
import { describe, expect, test } from 'vitest';
import type { Puzzle } from '../../src/data/puzzle.ts';
import { deduce } from '../../src/explain/closure.ts';
import { solvesWithin } from '../../src/explain/grade.ts';
import { patternFinders } from '../../src/explain/patterns/finders.ts';
import { compile } from '../../src/model/board.ts';
import { Random } from '../../src/model/random.ts';
import { check } from '../../src/solve/check.ts';
import { explain } from '../../src/solve/explain.ts';
import { rounds } from '../../src/solve/rounds.ts';
import { checkFinders, randomNotes } from '../support/finders.ts';
import { randomSolution } from '../support/random-puzzles.ts';
import { combinedPuzzle } from '../support/random-rules.ts';
import { replay } from '../support/replay.ts';
import { PATTERNS } from '../support/replay-patterns.ts';
import { uniquePuzzle } from '../support/unique-puzzles.ts';

const REPEATS = Number(process.env.EXPLAIN_REPEATS ?? 4);
const ON_UNIQUENESS = ['unique-rectangle', 'bug-plus-one'];

const findersOf = (ids: string[]) => patternFinders().filter(({ id }) => ids.includes(id));

test('every pattern is sound with any houses and parks', () => {
  const random = new Random('patterns');
  const wanted = PATTERNS.filter((id) => !ON_UNIQUENESS.includes(id));
  const found = new Set<string>();
  const variants: Puzzle[] = [
    { size: 6, box: [3, 2] },
    { size: 9, box: [3, 3] },
    { size: 6, parks: 1 },
    { size: 7, parks: 2 },
    { size: 6, parks: 2, box: [2, 3] },
    { size: 6, diagonals: true },
  ];
  for (const rules of variants) {
    const solution = randomSolution(rules, random);
    for (let round = 0; round < 3 * REPEATS; round++) {
      const notes = randomNotes(rules, solution, 15 + random.below(30), random);
      for (const id of checkFinders(findersOf(wanted), notes, solution)) found.add(id);
    }
  }
  expect([...found].sort()).toEqual(wanted.toSorted());
});

describe('the patterns that rest on one solution', () => {
  test('are sound where clues, parks or further houses tell cells apart', () => {
    const random = new Random('rectangles');
    const variants: Puzzle[] = [
      { size: 6, box: [3, 2] },
      { size: 5 },
      { size: 6, parks: 2 },
      { size: 5, parks: 1 },
      { size: 5, diagonals: true },
    ];
    let found = 0;
    for (const rules of variants) {
      for (let round = 0; round < REPEATS; round++) {
        const { puzzle, solution } = uniquePuzzle(rules, 15 * (round % 3), random);
        for (let draw = 0; draw < 12; draw++) {
          const pair = (1 << random.below(rules.size)) | (1 << random.below(rules.size));
          const notes = randomNotes(puzzle, solution, random.below(25), random, pair);
          notes.learnOfOneSolution();
          found += checkFinders(findersOf(ON_UNIQUENESS), notes, solution).length;
        }
      }
    }
    expect(found).toBeGreaterThan(30);
  });

  test('are sound where cages, marks, regions or other kinds of clue do', () => {
    const random = new Random('marked rectangles');
    let found = 0;
    for (let round = 0; round < 10 * REPEATS; round++) {
      const solution = randomSolution({ size: 6 }, random);
      // A clue watches its whole line, so few may stay.
      const puzzle = {
        ...combinedPuzzle({ size: 6 }, solution, 20, random),
        top: undefined,
        left: undefined,
        right: undefined,
      };
      const givens = puzzle.givens ?? [];
      for (let result = check(puzzle); result.status === 'multiple'; result = check(puzzle)) {
        const [one, other] = result.grids.map((grid) => grid.flat());
        const cell = one.findIndex((value, at) => value !== other[at]);
        givens[Math.floor(cell / 6)][cell % 6] = solution.flat()[cell];
      }
      for (let draw = 0; draw < 12; draw++) {
        const notes = randomNotes(
          puzzle,
          solution,
          8,
          random,
          (1 << random.below(6)) | (1 << random.below(6)),
        );
        notes.learnOfOneSolution();
        found += checkFinders(findersOf(ON_UNIQUENESS), notes, solution).length;
      }
    }
    expect(found).toBeGreaterThan(10);
  });

  test('turn up in whole solves, which pass the replay', () => {
    const random = new Random('graves');
    const missing = new Set(ON_UNIQUENESS);
    for (let round = 0; round < 200 && missing.size > 0; round++) {
      const { puzzle, solution } = uniquePuzzle({ size: 6 }, 0, random);
      const { steps } = explain(puzzle);
      if (steps.filter(({ technique }) => missing.delete(technique)).length === 0) continue;
      expect(replay(puzzle, steps).flat(2)).toEqual(solution.flat());
    }
    expect([...missing]).toEqual([]);
  });

  test('never settle a puzzle that has several', () => {
    const random = new Random('several');
    let several = 0;
    for (let round = 0; round < 3 * REPEATS; round++) {
      const { puzzle } = uniquePuzzle({ size: 6, box: [3, 2] }, 0, random);
      const givens = puzzle.givens ?? [];
      const row = random.pick(givens.filter((values) => values.some(Boolean)));
      row[row.findIndex(Boolean)] = 0;
      several += Number(check(puzzle).status === 'multiple');
      const all = [...rounds(puzzle)];
      const steps = [
        ...explain(puzzle).steps,
        ...all.flatMap((each) => (each.status === 'step' ? each.steps : [])),
      ];
      expect(steps.filter(({ technique }) => ON_UNIQUENESS.includes(technique))).toEqual([]);
      expect(all.at(-1)?.status).toBe('multiple');
      expect(deduce(compile(puzzle), 'expert').status).toBe('stuck');
      expect(solvesWithin(compile(puzzle), 'expert')).toBe(false);
    }
    expect(several).toBe(3 * REPEATS);
  });
});
