// The named patterns, asked directly on random notes that hold a known solution.
import { describe, expect, test } from 'vitest';
import type { Grid, Puzzle } from '../../src/data/puzzle.ts';
import { deduce } from '../../src/explain/closure.ts';
import { premisesOf } from '../../src/explain/core/finder.ts';
import { Notes } from '../../src/explain/core/notes.ts';
import { atlasOf } from '../../src/explain/core/sites.ts';
import { solvesWithin } from '../../src/explain/grade.ts';
import { patternFinders } from '../../src/explain/patterns/finders.ts';
import { candidatesOfNotes, ranksOfGrid } from '../../src/explain/position.ts';
import { Scene } from '../../src/explain/telling/scene.ts';
import { stepOf } from '../../src/explain/telling/step.ts';
import { lowBits } from '../../src/model/bits.ts';
import { compile } from '../../src/model/board.ts';
import { Random } from '../../src/model/random.ts';
import { check } from '../../src/solve/check.ts';
import { explain } from '../../src/solve/explain.ts';
import { rounds } from '../../src/solve/rounds.ts';
import { randomSolution } from '../support/random-puzzles.ts';
import { replay } from '../support/replay.ts';
import { PATTERNS } from '../support/replay-patterns.ts';
import { uniquePuzzle } from '../support/unique-puzzles.ts';

const REPEATS = Number(process.env.EXPLAIN_REPEATS ?? 4);
const ON_UNIQUENESS = ['unique-rectangle', 'bug-plus-one'];

/** Each cell keeps its answer, the ranks of `kept`, and `percent` of its other candidates. */
function randomNotes(puzzle: Puzzle, solution: Grid, percent: number, random: Random, kept = 0): Notes {
  const board = compile(puzzle);
  const masks = ranksOfGrid(board, solution).map((answer, cell) => {
    let mask = (1 << answer) | kept;
    for (let rank = 0; rank < board.rankCount; rank++) if (random.below(100) < percent) mask |= 1 << rank;
    return mask & board.candidates[cell];
  });
  return new Notes(board, masks);
}

/** The patterns in some notes. Each must keep the solution, and follow from its premises alone. */
function checkPatterns(notes: Notes, solution: Grid, wanted: string[]): string[] {
  const { board } = notes;
  const atlas = atlasOf(board);
  const answers = ranksOfGrid(board, solution);
  return patternFinders().flatMap((finder) => {
    const [site] = wanted.includes(finder.id) ? finder.sites(atlas) : [];
    const deduction = site && finder.find(notes, site);
    if (!deduction) return [];
    expect(deduction.losses.filter(({ cell, ranks }) => (ranks >>> answers[cell]) & 1)).toEqual([]);
    const bare = new Notes(
      board,
      notes.masks.map(() => lowBits(board.rankCount)),
    );
    for (const { cell, ranks } of premisesOf(deduction)) bare.remove(cell, ranks & ~notes.masks[cell]);
    const step = stepOf(new Scene(atlas, bare), deduction);
    expect(step.text).toMatch(/^[A-Z](?!.*(undefined|NaN| {2}| [,.])).*\.$/);
    replay(board.puzzle, [step], candidatesOfNotes(bare));
    return finder.id;
  });
}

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
      for (const id of checkPatterns(notes, solution, wanted)) found.add(id);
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
          found += checkPatterns(notes, solution, ON_UNIQUENESS).length;
        }
      }
    }
    expect(found).toBeGreaterThan(30);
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
