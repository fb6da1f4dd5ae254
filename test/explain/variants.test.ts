// Seeded puzzles of every variant, judged by the reference solver and by the independent replay.
import { describe, expect, test } from 'vitest';
import { emptyGrid, type Grid, LEVELS, type Puzzle } from '../../src/data/puzzle.ts';
import { valuesOf } from '../../src/data/values.ts';
import { deduce } from '../../src/explain/closure.ts';
import { levelOf, solvesWithin } from '../../src/explain/grade.ts';
import { compile } from '../../src/model/board.ts';
import { Random } from '../../src/model/random.ts';
import type { Candidates, Step } from '../../src/model/step.ts';
import { transformPuzzle } from '../../src/model/symmetry.ts';
import { techniqueOf } from '../../src/model/techniques.ts';
import { SYMMETRIES } from '../../src/model/turn.ts';
import { check } from '../../src/solve/check.ts';
import { explain } from '../../src/solve/explain.ts';
import { hint } from '../../src/solve/hint.ts';
import { rate } from '../../src/solve/rate.ts';
import { rounds } from '../../src/solve/rounds.ts';
import { randomPuzzle, smallVariants } from '../support/random-puzzles.ts';
import { referenceSolutions } from '../support/reference.ts';
import { Replay, replay } from '../support/replay.ts';
import { uniquePuzzle } from '../support/unique-puzzles.ts';

/** Set it to search for faults at length. */
const REPEATS = Number(process.env.EXPLAIN_REPEATS ?? 4);

function keeps(steps: Step[], grid: Grid): boolean {
  return steps.every(
    ({ place, remove }) =>
      place.every(({ row, col, value }) => grid[row][col] === value) &&
      remove.every(({ row, col, value }) => grid[row][col] !== value),
  );
}

function textsOf(steps: Step[]): string[] {
  return steps.flatMap((step) => [
    step.where,
    step.idea,
    step.text,
    step.contradiction?.text ?? 'None.',
    ...textsOf(step.chain ?? []),
  ]);
}

/** What a player without notes is taken to know. */
function unexcluded(puzzle: Puzzle, answers: Grid): Candidates {
  const { box = [1, 1], parks = 1 } = puzzle;
  const boxOf = (row: number, col: number) => `${Math.floor(row / box[1])} ${Math.floor(col / box[0])}`;
  const around = (row: number, col: number) => [
    answers[row],
    answers.map((values) => values[col]),
    answers.flatMap((values, other) => values.filter((_, at) => boxOf(other, at) === boxOf(row, col))),
  ];
  const hasRoom = (house: number[], value: number) =>
    house.filter((other) => other === value).length < (value === -1 ? parks : 1);
  return answers.map((values, row) =>
    values.map((answer, col) =>
      answer
        ? [answer]
        : valuesOf(puzzle).filter((value) => around(row, col).every((house) => hasRoom(house, value))),
    ),
  );
}

const variants: Puzzle[] = [...smallVariants, { size: 6 }, { size: 6, parks: 1 }, { size: 6, sums: true }];

describe.each(variants.map((rules) => [JSON.stringify(rules), rules] as const))('%s', (name, rules) => {
  const random = new Random(name);
  const unique = Array.from({ length: REPEATS }, () => uniquePuzzle(rules, random.below(101), random));
  const toFill = (grid: unknown[][]) => (rules.singleLine ? grid.slice(0, 1) : grid).flat();

  test('a puzzle with one solution is explained to its end, in whole sentences', () => {
    for (const [at, { puzzle, solution }] of unique.entries()) {
      const { status, steps, grid } = explain(puzzle, { classic: at % 2 === 1 });
      expect([status, grid]).toEqual(['solved', solution]);
      expect(toFill(replay(puzzle, steps))).toEqual(toFill(solution).map((value) => [value]));
      expect(
        textsOf(steps).filter(
          (text) => !/^[A-Z].*[.?]$/s.test(text) || /undefined|NaN| {2}| [,.]|\(\)/.test(text),
        ),
      ).toEqual([]);
    }
  });

  test('hints alone fill it in', () => {
    const { puzzle, solution } = unique[0];
    const entries = emptyGrid(rules.size);
    for (let next = hint(puzzle, { entries }); next.status !== 'solved'; next = hint(puzzle, { entries })) {
      if (next.status !== 'step' || !next.steps) throw new Error(`no steps, but ${next.status}`);
      const givens = entries.map((values, row) =>
        values.map((value, col) => value || (puzzle.givens?.[row][col] ?? 0)),
      );
      replay(puzzle, next.steps, unexcluded(puzzle, givens));
      expect(keeps(next.steps, solution)).toBe(true);
      const placed = next.steps.at(-1)?.place ?? [];
      expect(placed.filter(({ row, col }) => !givens[row][col]).length).toBeGreaterThan(0);
      for (const { row, col, value } of placed) entries[row][col] = value;
    }
  });

  test('its rating survives turning, and the quick grading agrees', () => {
    for (const { puzzle } of unique) {
      const rating = rate(puzzle);
      const turned = transformPuzzle(puzzle, random.pick(SYMMETRIES.slice(1)));
      expect(rate(turned)).toEqual(rating);
      const [solution] = check(turned).grids;
      expect(levelOf(compile(turned), { solution })).toBe(rating.level);
      for (const level of ['easy', 'medium', 'hard', 'expert'] as const) {
        expect(solvesWithin(compile(turned), level, { solution })).toBe(
          LEVELS.indexOf(rating.level ?? 'extreme') <= LEVELS.indexOf(level),
        );
      }
      const isClassic = explain(puzzle, { classic: true }).steps.every(
        ({ technique }) => techniqueOf(technique).rule !== undefined,
      );
      if (!rules.box) expect(solvesWithin(compile(puzzle), 'classic')).toBe(isClassic);
    }
  });

  test('with any number of solutions, no step removes a true candidate, and the ending is right', () => {
    for (let round = 0; round < REPEATS && rules.size < 6; round++) {
      const puzzle = randomPuzzle(rules, random);
      const solutions: Grid[] = [];
      for (const grid of referenceSolutions(puzzle)) if (solutions.push(grid) === 200) break;
      const expected = ['unsolvable', 'solved', 'multiple'][Math.min(2, solutions.length)];
      const { status, steps } = explain(puzzle);
      const all = [...rounds(puzzle)];
      const roundSteps = all.flatMap((each) => (each.status === 'step' ? each.steps : []));
      expect([status, all.at(-1)?.status, rate(puzzle).status]).toEqual([expected, expected, expected]);
      expect(solutions.every((grid) => keeps(steps, grid) && keeps(roundSteps, grid))).toBe(true);
      expect(['stuck', { solved: 'solved', unsolvable: 'broken' }[expected]]).toContain(
        deduce(compile(puzzle), 'expert').status,
      );
      const player = new Replay(puzzle);
      for (const step of roundSteps) player.take(step);
      expect(toFill(player.notes)).toEqual(toFill(all[all.length - 1].candidates));
      const last = all[all.length - 1];
      if (last.status === 'unsolvable' && roundSteps.length > 0)
        expect(player.shows(last.contradiction)).toBe(true);
    }
  });
});
