// Generating with rules that have to be made up, and what the choosers are told.
import { describe, expect, test } from 'vitest';
import { type Grid, listClues, listGivens } from '../../src/data/puzzle.ts';
import { generate, generateDraw } from '../../src/generate/generate.ts';
import { levelsFor } from '../../src/generate/offers/levels.ts';
import { listKinds, OFFERS, optionsOfKind, settingsOf } from '../../src/generate/offers/offers.ts';
import type { GenerateOptions } from '../../src/generate/types.ts';
import { check, GenerationError, PuzzleError, rate } from '../../src/index.ts';
import { Budget } from '../../src/model/budget.ts';
import { listMarkings, withMarkings } from '../../src/model/markings.ts';
import { Random } from '../../src/model/random.ts';
import { RULES, ruleIdsOf } from '../../src/model/rules.ts';
import { readingsOf, stripValues } from '../../src/model/sight.ts';
import { transformPuzzle } from '../../src/model/symmetry.ts';
import { referenceSolutions } from '../support/reference.ts';

const KILLER: GenerateOptions = { box: [3, 3], clues: 'none', cages: true };
const HALF_TURN = 3;

function failureOf(options: GenerateOptions) {
  try {
    return generate(options);
  } catch (error) {
    return error;
  }
}

function piecesOf(cells): number {
  const reached = new Set([cells[0]]);
  for (const from of reached) {
    for (const cell of cells)
      if (Math.abs(cell.row - from.row) + Math.abs(cell.col - from.col) === 1) reached.add(cell);
  }
  return reached.size === cells.length ? 1 : 2;
}

function regionCells(regions: Grid) {
  const cells = regions.flatMap((labels, row) => labels.map((label, col) => ({ row, col, label })));
  return regions.map((_, at) => cells.filter(({ label }) => label === at + 1));
}

test('every rule is offered, and so is every kind that players have stored', () => {
  expect(Object.keys(OFFERS)).toEqual(RULES.map(({ id }) => id));
  const stored = ['plain', 'parks', 'diagonals', 'sums', 'single-line', 'skyscraper-sudoku', 'sudoku'];
  expect(listKinds().map(({ name }) => name)).toEqual(expect.arrayContaining(stored));
});

test('random combinations have their rules, their level and one solution by the reference solver', () => {
  const random = new Random('combinations');
  const offers = Object.entries(OFFERS).filter(([, { standsAlone }]) => !standsAlone);
  for (let seed = 0; seed < 14; seed++) {
    const size = random.pick([4, 5]);
    const possible = random.shuffled(offers).filter(([, offer]) => settingsOf(offer, size).length > 0);
    const chosen = possible
      .slice(0, 1 + random.below(2))
      .filter(([, offer], at) => at === 0 || !offer.clueKind);
    const options = Object.assign({ size, seed }, ...chosen.map(([, offer]) => settingsOf(offer, size)[0]));
    const { puzzle, solution, level } = generateDraw(options);
    expect(ruleIdsOf(puzzle).toSorted()).toEqual(chosen.map(([rule]) => rule).sort());
    expect(listClues(puzzle).length).toBeGreaterThan(0);
    expect([...referenceSolutions(puzzle)], JSON.stringify(options)).toEqual([solution]);
    expect(rate(puzzle).level).toBe(level);
  }
});

test.for([6, 7, 9, 12])('regions of %i cells are irregular, but no snakes', (size) => {
  const regions = regionCells(
    generate({ size, clues: 'none', regions: true, level: 'easy', seed: 1 }).regions,
  );
  const span = (places: number[]) => Math.max(...places) - Math.min(...places) + 1;
  const sides = regions.map((cells) => [
    span(cells.map(({ row }) => row)),
    span(cells.map(({ col }) => col)),
  ]);
  expect(regions.map(piecesOf)).toEqual(regions.map(() => 1));
  expect(sides.filter(([height, width]) => height * width === size).length).toBeLessThanOrEqual(1);
  expect(Math.max(...sides.flat())).toBeLessThanOrEqual(size / 2 + 1);
});

test.for(['easy', 'medium', 'hard'])(
  'a killer that is %s has no givens, and small cages all over',
  (level) => {
    const puzzle = generate({ ...KILLER, level, seed: 1 });
    const sizes = puzzle.cages.map(({ cells }) => cells.length);
    expect([puzzle.givens, listClues(puzzle), rate(puzzle).level]).toEqual([undefined, [], level]);
    expect(sizes.reduce((sum, size) => sum + size)).toBe(81);
    expect(Math.max(...sizes)).toBeLessThanOrEqual(5);
    expect(sizes.filter((size) => size === 1).length).toBeLessThanOrEqual(sizes.length / 6);
    expect(puzzle.cages.filter(({ cells }) => piecesOf(cells) > 1)).toEqual([]);
  },
);

test('each odd or even mark is needed, and most cells have none', () => {
  const puzzle = generate({ box: [3, 3], clues: 'none', parity: true, level: 'easy', seed: 1 });
  const marks = listMarkings(puzzle);
  expect(marks.length).toBeGreaterThan(4);
  expect(marks.length).toBeLessThan(27);
  for (const mark of marks) {
    expect(
      rate(
        withMarkings(
          puzzle,
          marks.filter((other) => other !== mark),
        ),
      ).level,
    ).not.toBe('easy');
  }
});

test('mixed clues are of both kinds', () => {
  const { puzzle, solution } = generateDraw({ size: 6, clueKind: 'mixed', clues: 'all', seed: 1 });
  const choices = listClues(puzzle).flatMap(({ side, index, value }) => {
    const readings = readingsOf(stripValues(solution, side, index), puzzle);
    return readings.length > 1 ? [readings.indexOf(value)] : [];
  });
  expect(new Set(choices)).toEqual(new Set([0, 1]));
});

test('regions, cages and marks follow the symmetry', () => {
  const puzzle = generate({
    size: 7,
    clues: 'none',
    regions: true,
    cages: true,
    parity: true,
    symmetry: 'half-turn',
    seed: 1,
  });
  const [upright, turned] = [0, HALF_TURN].map((symmetry) => {
    const { regions, cages, parity } = transformPuzzle(puzzle, symmetry);
    return [regions, cages.map(({ cells }) => cells), parity.map((row) => row.map(Boolean))];
  });
  expect(turned).toEqual(upright);
});

describe('what is given', () => {
  const { regions, parity, cages } = generate({ size: 6, regions: true, parity: true, cages: true, seed: 2 });

  test.for<GenerateOptions>([
    { regions, clues: 'none' },
    { parity, regions: true },
    { size: 6, cages: cages.slice(0, 2), parity: true },
    { regions, parity, cages, givens: 'none' },
  ])('stays as it is, beside what is made (%#)', (options) => {
    const puzzle = generate({ ...options, seed: 3 });
    for (const key of ['regions', 'parity', 'cages']) {
      expect(puzzle[key]).toEqual(options[key] === true ? expect.any(Array) : options[key]);
    }
    expect(check(puzzle).status).toBe('unique');
    expect(listGivens(puzzle).length).toBeLessThan(18);
  });

  test("may be a setter's solution", () => {
    const { solution } = generateDraw({ box: [3, 2], seed: 1 });
    const puzzle = generate({ solution, box: [3, 2], clues: 'none', givens: 'none', cages: true, seed: 1 });
    expect(check(puzzle)).toEqual({ status: 'unique', grids: [solution] });
  });
});

test.for<[GenerateOptions, string]>([
  [{ size: 3, regions: true }, 'rule-needs-room'],
  [{ size: 5, singleLine: true, cages: true }, 'rule-stands-alone'],
  [{ size: 5, clueKind: 'hidden', clues: 'none' }, 'clue-kind-without-clues'],
  [{ size: 5, clueKind: 'mixed', sums: true }, 'two-clue-kinds'],
  [{ size: 4, cages: [{ cells: [{ row: 0, col: 0 }], sum: 5 }] }, 'rules-allow-no-grid'],
  [{ size: 5, regions: true, parity: true, clues: 'none', givens: 'none' }, 'nothing-to-go-on'],
  [{ size: 5, cage: true }, 'mistaken-option'],
])('%j is refused', ([options, code]) => {
  expect(failureOf(options)).toBeInstanceOf(PuzzleError);
  expect(failureOf(options).code).toBe(code);
});

test.for<GenerateOptions>([
  { box: [2, 2], clues: 'none', level: 'medium' },
  { box: [2, 3], clues: 'none', level: 'hard' },
  { size: 9, singleLine: true, level: 'hard' },
])('%j is not offered, and fails without any work', (options) => {
  const budget = new Budget();
  const error = failureOf({ ...options, budget });
  expect(error).toBeInstanceOf(GenerationError);
  expect([error.code, budget.nodes]).toEqual(['level-out-of-reach', 0]);
  expect(levelsFor(options)).not.toContain(options.level);
  expect(error.levelsFound).toEqual(expect.arrayContaining(levelsFor(options)));
  expect(failureOf({ ...options, attempts: 1 }).code).toBe('none-found');
});

test('a kind has no board where its rule does not fit', () => {
  expect(optionsOfKind('killer-sudoku', 6)).toEqual({ size: 6, box: [3, 2], clues: 'none', cages: true });
  expect([optionsOfKind('killer-sudoku', 7), optionsOfKind('diagonals', 3)]).toEqual([undefined, undefined]);
});
