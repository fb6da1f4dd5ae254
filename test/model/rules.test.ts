import { describe, expect, it } from 'vitest';
import { analyze, count, describeAnalysis, PuzzleError, solve, verify } from '../../src/index.ts';
import { describeKind, describeRules, describeRulesBriefly } from '../../src/model/describe.ts';
import { normalizePuzzle } from '../../src/model/validate.ts';

const at = (row, col) => ({ row, col });
const rows = (text) => text.split(' ').map((row) => [...row].map(Number));
const SQUARE = rows('2413 1324 3142 4231');

function errorOf(puzzle) {
  try {
    solve({ size: 4, ...puzzle });
  } catch (error) {
    expect(error).toBeInstanceOf(PuzzleError);
    return error;
  }
}

describe('a malformed rule is refused by its place, with a code', () => {
  it.each([
    [{ regions: rows('1112 1122 3344 3344') }, 'region-size', /region 1, which starts at r1c1, has 5 cells/],
    [{ regions: rows('1121 1222 3344 3344') }, 'region-in-pieces', /region 1.* r1c4 is cut off/],
    [{ regions: rows('2221 1112 3344 3344') }, 'region-in-pieces', /region 2.* r2c4 is cut off/],
    [{ regions: rows('1122 1122 3344') }, 'row-count', /regions has 3 rows/],
    [{ regions: [[1, 1, 'b', 2], ...rows('1122 3344 3344')] }, 'region-label', /r1c3 of regions is "b"/],
    [{ regions: true }, 'not-rows', /regions is true/],
    [{ parity: rows('0000 0300 0000 0000') }, 'parity-mark', /r2c2 of parity is 3/],
    [{ cages: {} }, 'not-cages', /cages is an object/],
    [{ cages: [null] }, 'cage-without-cells', /cage 1 /],
    [{ cages: [{ cells: [at(0, 1)] }] }, 'cage-sum', /cage 1, at r1c2, has no "sum"/],
    [{ cages: [{ cells: [at(0, 1)], sum: -2 }] }, 'cage-sum', /the sum -2/],
    [{ cages: [{ cells: [[0, 1]], sum: 2 }] }, 'not-a-cell', /entry 1 of cages/],
    [{ cages: [{ cells: [at(0, 4)], sum: 2 }] }, 'cell-off-board', /entry 1 of cages .* r1c5/],
    [{ cages: [{ cells: [at(1, 1), at(1, 1)], sum: 2 }] }, 'cages-overlap', /r2c2 is in cage 1 twice/],
    [{ cages: [1, 2].map((sum) => ({ cells: [at(1, 1)], sum })) }, 'cages-overlap', /r2c2 is in two cages/],
    [{ signs: [[at(0, 0)]] }, 'not-a-sign', /sign 1 must be two cells/],
    [{ signs: [[at(0, 0), at(1, 1)]] }, 'sign-apart', /sign 1 joins r1c1 and r2c2/],
    [{ signs: [[at(3, 3), at(4, 3)]] }, 'cell-off-board', /entry 1 of signs .* r5c4/],
    [{ sums: true, clueKind: 'mixed' }, 'two-clue-kinds', /sums is true, but clueKind is "mixed"/],
    [{ sums: false, clueKind: 'sum' }, 'two-clue-kinds', /one kind of clue/],
    [{ clueKind: 'sums' }, 'unknown-clue-kind', /must be count, sum, /],
    [{ clueKind: 'hidden', top: [5, 0, 0, 0] }, 'clue-range', /top clue 1 is 5/],
    [{ clueKind: 'mixed', singleLine: true }, 'rules-clash', /singleLine does not combine with clueKind/],
  ])('%j', (puzzle, code, message) => {
    expect(errorOf(puzzle)).toMatchObject({ code, message: expect.stringMatching(message) });
  });
});

it('an impossible sum or clue is just unsolvable, and analysis names the cage', () => {
  const cage = (sum) => ({ size: 4, cages: [{ cells: [at(1, 1), at(1, 2)], sum }] });
  for (const puzzle of [
    cage(0),
    cage(2),
    cage(8),
    cage(1e15),
    { size: 4, clueKind: 'hidden', left: [4, 0, 0, 0] },
  ]) {
    expect(solve(puzzle).status).toBe('unsolvable');
  }
  expect(describeAnalysis(cage(8), analyze(cage(8))).map(({ text }) => text)).toEqual([
    'The puzzle has no solution.',
    'No grid can meet the 8 cage at r2c2.',
  ]);
});

it('parks count 0 in a cage, and may repeat there', () => {
  const cages = [{ cells: [at(0, 0), at(1, 1), at(2, 2)], sum: 0 }];
  expect(count({ size: 3, parks: 1, cages }).count).toBe(2n);
});

it('marks are copied, without what else they carried', () => {
  const marked = (extra = {}) => {
    const cells = [0, 1].map((col) => ({ row: 0, col, ...extra }));
    return { size: 2, cages: [{ cells, sum: 3, ...extra }], signs: [cells], parity: rows('10 00') };
  };
  const given = marked({ colour: 'red' });
  const copy = normalizePuzzle(given);
  given.signs[0][0].row = 1;
  given.parity[0][0] = 2;
  expect(copy).toEqual(marked());
});

it('`sum` is written as `sums`, and rules that say nothing are left out', () => {
  expect(normalizePuzzle({ size: 2, clueKind: 'sum' })).toEqual({ size: 2, sums: true });
  expect(normalizePuzzle({ size: 2, clueKind: 'count', cages: [], parity: rows('00 00') })).toEqual({
    size: 2,
  });
});

it.each([
  [{ clueKind: 'hidden', left: [1, 0, 0, 0] }, []],
  [
    { clueKind: 'hidden', left: [3, 0, 0, 0] },
    ['The 3 left of row 1 has a first hidden building that is 1 high.'],
  ],
  [{ clueKind: 'mixed', left: [2, 3, 3, 1] }, []],
  [
    { clueKind: 'mixed', left: [0, 2, 0, 0] },
    ['The 2 left of row 2 sees 3 buildings, and the first is 1 high.'],
  ],
  [{ signs: [[at(0, 1), at(0, 0)]] }, ['r1c2 must be lower than r1c1, but they hold 4 and 2.']],
  [{ parity: rows('1200 0000 0000 0000') }, ['r1c1 is marked odd, but holds 2.']],
  [{ cages: [{ cells: [at(0, 0), at(0, 1)], sum: 5 }] }, ['The 5 cage at r1c1 adds up to 6.']],
  [
    { cages: [{ cells: [at(1, 0), at(2, 1)], sum: 2 }] },
    ['The 1 is repeated in the 2 cage at r2c1: r2c1 and r3c2.'],
  ],
])('verify words %j', (rules, messages) => {
  expect(verify({ size: 4, ...rules }, SQUARE).violations.map(({ message }) => message)).toEqual(messages);
});

describe('in words', () => {
  const cages = [{ cells: [at(0, 0)], sum: 1 }];
  const left = [1, 0, 0, 0];
  it.each([
    [{ left }, '4×4'],
    [{ left, parks: 1, sums: true }, '4×4 parks, sums'],
    [{ box: [2, 2], diagonals: true }, '4×4 Sudoku, diagonals'],
    [{ box: [2, 2], left }, '4×4 Skyscraper Sudoku'],
    [{ box: [2, 2], cages }, '4×4 Killer Sudoku'],
    [{ regions: rows('1122 1122 3344 3344') }, '4×4 Jigsaw Sudoku'],
    [{ regions: rows('1122 1122 3344 3344'), left }, '4×4 regions'],
  ])('%j is a %s', (rules, name) => {
    expect(describeKind({ size: 4, ...rules })).toBe(name);
  });

  it('the brief rules say that a park hides nothing', () => {
    expect(describeRulesBriefly({ size: 4, left, parks: 1 })).toMatch(/one park.* hides nothing/);
  });

  it('a rule that only some puzzles have gets a paragraph of its own', () => {
    const [opening, ...further] = describeRules([
      { size: 4, left },
      { size: 4, left, clueKind: 'hidden', cages },
    ]);
    expect(opening).toMatch(/how many buildings/);
    expect(further.map((text) => text.split(':')[0])).toEqual(['Cages', 'First hidden']);
  });
});
