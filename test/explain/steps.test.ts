import { describe, expect, test } from 'vitest';
import { libraryPuzzle } from '../../src/collection/library.ts';
import { PuzzleError } from '../../src/data/errors.ts';
import { emptyGrid, type Grid, type Puzzle } from '../../src/data/puzzle.ts';
import { candidatesOfNotes } from '../../src/explain/position.ts';
import { Reasoner } from '../../src/explain/reasoner.ts';
import { compile } from '../../src/model/board.ts';
import { Budget } from '../../src/model/budget.ts';
import { Random } from '../../src/model/random.ts';
import { applyStep, type Step } from '../../src/model/step.ts';
import { transformPuzzle } from '../../src/model/symmetry.ts';
import { listTechniques } from '../../src/model/techniques.ts';
import { explain } from '../../src/solve/explain.ts';
import { hint } from '../../src/solve/hint.ts';
import { rate } from '../../src/solve/rate.ts';
import { rounds } from '../../src/solve/rounds.ts';
import { walkthrough } from '../../src/solve/walkthrough.ts';
import { puzzleFrom, randomSolution } from '../support/random-puzzles.ts';
import { Replay, replay } from '../support/replay.ts';
import { uniquePuzzle } from '../support/unique-puzzles.ts';

const digits = (text: string) => [...text].map(Number);
const gridOf = (text: string): Grid => text.split(' ').map(digits);

const small: Puzzle = {
  size: 4,
  top: [0, 0, 1, 2],
  right: [0, 2, 0, 0],
  bottom: [0, 0, 3, 0],
  left: [0, 0, 1, 0],
};
const solution = gridOf('2143 3412 4231 1324');
const fullNotes = () => new Replay(small).notes;

/** Strips, subsets and singles all stall on it. */
const stalling: Puzzle = {
  size: 7,
  top: digits('3123442'),
  bottom: digits('1342222'),
  left: digits('2432331'),
  right: digits('5143322'),
  givens: gridOf('5760030 0106007 0070600 6005700 0007060 4602075 7020016'),
};

function stepOf(result: ReturnType<typeof hint>): Step {
  if (result.status !== 'step') throw new Error(`no step, but ${result.status}`);
  return result.step;
}

describe('explain', () => {
  test('the stalling 7×7 takes only short steps', () => {
    for (const classic of [false, true]) {
      const { steps, grid } = explain(stalling, { classic });
      expect(replay(stalling, steps)[0][3]).toEqual([4]);
      expect(grid[0][3]).toBe(4);
      expect(Math.max(...steps.map(({ chain = [] }) => chain.length))).toBeLessThanOrEqual(6);
      expect(Math.max(...steps.map(({ text }) => text.split(/\s/).length))).toBeLessThan(130);
    }
  });

  test('each classic rule turns up, in each of its directions', () => {
    const random = new Random('classic');
    const puzzles = Array.from({ length: 150 }, (_, round) => {
      const rules = { size: 4 + (round % 3) };
      const density = { cluePercent: random.below(100), givenPercent: 20 };
      return puzzleFrom(rules, randomSolution(rules, random), density, random);
    });
    // In a short line a naked pair is also a hidden pair, which has the lower number.
    const nakedPair = { size: 6, givens: gridOf('000000 340000 450000 560000 630000 000000') };
    const codes = new Set(
      [...puzzles, nakedPair, transformPuzzle(nakedPair, 4)]
        .flatMap((puzzle) => explain(puzzle, { classic: true }).steps.map(({ code }) => code))
        .filter((code) => /^\d/.test(code)),
    );
    const expected = [...Array(15).keys()].flatMap((rule) =>
      [...([0, 6, 12, 13].includes(rule) ? 'RD' : 'RLDU')].map((way) => rule + way),
    );
    expect([...codes].sort()).toEqual(expected.sort());
  });

  test('a step says why, in three depths, and what to light up', () => {
    const [step] = explain({ size: 5, left: [0, 0, 2, 0, 0] }).steps;
    expect(step).toMatchObject({
      code: '2R',
      where: 'Look at the 2 left of row 3.',
      idea: 'What would the clue see with the 5 in front?',
      text: 'The 2 left of row 3 must see two buildings. A 5 in front would hide all the others, so r3c1 is not 5.',
      place: [],
      remove: [{ row: 2, col: 0, value: 5 }],
      cells: [0, 1, 2, 3, 4].map((col) => ({ row: 2, col })),
      focus: [{ row: 2, col: 0 }],
      clues: [{ side: 'left', index: 2, value: 2 }],
    });
  });

  test('it names clashing givens, and gives up honestly', () => {
    const clash = explain({ size: 2, givens: gridOf('11 00') });
    expect([clash.status, clash.contradiction?.text]).toEqual([
      'unsolvable',
      'The 1 is repeated in row 1: r1c1 and r1c2.',
    ]);
    expect(explain(stalling, { timeoutMs: 0 }).status).toBe('unknown');
    expect(rate(stalling, { timeoutMs: 0 })).toEqual({ status: 'unknown', score: 0, techniques: {} });
    expect(hint(stalling, { timeoutMs: 0 })).toEqual({ status: 'unknown' });
    expect([...rounds(stalling, { timeoutMs: 0 })].map(({ status }) => status)).toEqual(['unknown']);
  });

  test('a clue that asks for what a cell cannot hold says so', () => {
    const { steps } = explain({ size: 3, left: [1, 0, 0], givens: gridOf('200 000 000') });
    expect(steps.at(-1)?.text).toMatch(/r1c1 is 3\. But r1c1 can only be 2\.$/);
  });

  test('a sum of symbols says what they count', () => {
    const sums = { size: 3, sums: true, left: [3, 0, 0] };
    expect(explain({ ...sums, symbols: [...'ABC'] }).steps[0].text).toContain(
      '(A counts 1, B counts 2, and so on).',
    );
    expect(explain(sums).steps[0].text).not.toContain('counts');
  });

  test('a line that needs more than 8 cases is narrowed in a chain, not summed up', () => {
    const puzzle = { size: 9, left: digits('600000000') };
    const board = compile(puzzle);
    const row = gridOf('234 12345 12345 1356 5678 1689 19 23456 124578');
    const masks = board.candidates.map(
      (all, cell) => row[cell]?.reduce((mask, height) => mask | (1 << (height - 1)), 0) ?? all,
    );
    const reasoner = new Reasoner(board, { budget: new Budget(), masks });
    const notes = candidatesOfNotes(reasoner.notes);
    const deduction = reasoner.direct('many-strip-cases');
    const step = deduction && reasoner.take(deduction);
    expect(step).toMatchObject({ code: '14R', assume: { row: 0, col: 5, value: 6 } });
    expect(JSON.stringify(step)).not.toMatch(/fillings? fits?/);
    expect(replay(puzzle, step ? [step] : [], notes)[0][5]).toEqual([1, 8, 9]);
  });

  test('any other technique has a code that starts with a letter', () => {
    for (const { code } of listTechniques().filter(({ rule }) => rule === undefined))
      expect(code).toMatch(/^[A-Z]/);
  });
});

describe('the replay that judges the steps', () => {
  const { steps } = explain(stalling);
  const spoil = (at: number, change: Partial<Step>) => () =>
    replay(stalling, steps.with(at, { ...steps[at], ...change }));

  test('refuses a step that comes too early, even though it is true', () => {
    const late = steps.filter(({ technique }) => technique === 'many-strip-cases' || technique === 'xy-wing');
    expect(() => replay(stalling, late)).toThrow(/does not rule out/);
  });

  test('refuses a step without the clue that it needs', () => {
    expect(
      spoil(
        steps.findIndex(({ clues }) => clues.length > 0),
        { clues: [] },
      ),
    ).toThrow(/does not rule out/);
  });

  test('refuses a chain that is cut short', () => {
    const random = new Random('chains');
    for (;;) {
      const { puzzle } = uniquePuzzle({ size: 6 }, 50, random);
      const all = explain(puzzle).steps;
      const at = all.findIndex(({ chain }) => chain);
      if (at < 0) continue;
      expect(() => replay(puzzle, all.with(at, { ...all[at], chain: [] }))).toThrow(/no contradiction/);
      return;
    }
  });
});

describe('hint', () => {
  test('mistakes come first, without giving the answer away', () => {
    const candidates = fullNotes();
    candidates[3][3] = [1, 2];
    expect(hint(small, { entries: gridOf('1100 0000 0000 0000'), candidates })).toEqual({
      status: 'mistake',
      cells: [
        { row: 0, col: 0 },
        { row: 3, col: 3 },
      ],
      text: 'The answer in r1c1 is wrong. The 1 is repeated in row 1: r1c1 and r1c2. The right candidate is missing from the notes of r4c4.',
    });
  });

  test('it follows the notes to the end, one easiest step at a time', () => {
    let candidates = fullNotes();
    const entries = emptyGrid(4);
    for (
      let next = hint(small, { entries, candidates });
      next.status !== 'solved';
      next = hint(small, { entries, candidates })
    ) {
      const step = stepOf(next);
      const hasSingle = candidates.some((cells, row) =>
        cells.some((values, col) => values.length === 1 && !entries[row][col]),
      );
      expect([step.technique === 'naked-single', 'steps' in next]).toEqual([hasSingle, false]);
      expect(replay(small, [step], candidates)).toEqual(applyStep(candidates, step));
      candidates = applyStep(candidates, step);
      for (const { row, col, value } of step.place) entries[row][col] = value;
    }
    expect(entries).toEqual(solution);
  });

  test('with `classic`, a classic rule comes before an easier one that is not', () => {
    const puzzle = { size: 3, left: [2, 0, 0], right: [2, 0, 0], givens: gridOf('000 000 001') };
    const candidates = [
      [
        [1, 2, 3],
        [1, 2, 3],
        [2, 3],
      ],
      [
        [1, 2, 3],
        [1, 2, 3],
        [2, 3],
      ],
      [[2, 3], [2, 3], [1]],
    ];
    expect(stepOf(hint(puzzle, { candidates })).technique).toBe('facing-clues');
    expect(stepOf(hint(puzzle, { candidates, classic: true })).code).toBe('2R');
  });

  test('without notes, a single names the cells that force it', () => {
    const puzzle: Puzzle = {
      size: 4,
      box: [2, 2],
      symbols: [...'ABCD'],
      givens: gridOf('1230 3400 0103 4001'),
    };
    expect(stepOf(hint(puzzle)).text).toBe('Row 1 has A, B and C. Only one candidate is left, so r1c4 is D.');
  });

  test('a single cites only answers that are written in the grid', () => {
    const candidates = solution.map((values) => values.map((value) => [value]));
    expect(stepOf(hint(small, { candidates, entries: gridOf('2000 0400 0000 0000') })).text).toBe(
      'Row 1 has 2, column 2 has 4, and 3 has been ruled out. Only one candidate is left, so r1c2 is 1.',
    );
    const parks: Puzzle = {
      size: 3,
      parks: 2,
      givens: [
        [-1, -1, 0],
        [1, 0, 0],
        [0, 0, 0],
      ],
    };
    expect(stepOf(hint(parks)).text).toBe(
      'Row 1 has its two parks. Only one candidate is left, so r1c3 is 1.',
    );
  });

  test('a hidden single accounts for every other open cell', () => {
    const result = hint(small, { entries: gridOf('0040 0000 4000 0000') });
    expect(result.status === 'step' && result.steps?.at(-1)?.text).toBe(
      'Row 2 needs a 4. That is no longer a candidate in r2c4, and the other open cells are ruled out by the 4 in r3c1 or r1c3, so r2c2 is 4.',
    );
  });

  test('it never guesses', () => {
    expect(hint({ size: 4 })).toEqual({ status: 'multiple' });
    expect(hint({ size: 4 }, { entries: solution })).toEqual({ status: 'solved' });
    expect(hint({ size: 4 }, { entries: gridOf('1001 0000 0000 0000') })).toMatchObject({
      status: 'mistake',
      cells: [
        { row: 0, col: 0 },
        { row: 0, col: 3 },
      ],
    });
    expect(hint({ ...small, left: [1, 0, 1, 0] })).toEqual({ status: 'unsolvable' });
  });

  test('malformed progress is refused by place and cause', () => {
    const candidates = fullNotes();
    candidates[1][2] = [1, 5];
    expect(() => hint(small, { candidates })).toThrow('r2c3 of candidates has 5');
    expect(() => hint(small, { candidates: [] })).toThrow(PuzzleError);
    expect(() => hint(small, { entries: gridOf('000 000 000') })).toThrow('entries has 3 rows');
  });
});

describe('rounds', () => {
  test('each applies one technique, and the first only crosses out the givens', () => {
    const all = [...rounds(stalling)];
    expect(all.at(-1)).toMatchObject({ status: 'solved', grid: explain(stalling).grid });
    for (const round of all.filter((each) => each.status === 'step')) {
      expect(new Set(round.steps.map(({ technique }) => technique))).toEqual(new Set([round.technique]));
    }
    const sources = all[0].status === 'step' ? all[0].steps.flatMap(({ focus }) => focus) : [];
    expect(sources.length).toBeGreaterThan(20);
    expect(sources.every(({ row, col }) => stalling.givens?.[row][col])).toBe(true);
  });

  test('an empty 25×25 ends at once in several solutions', () => {
    expect([...rounds({ size: 25, box: [5, 5] })]).toMatchObject([
      { status: 'multiple', grids: { length: 2 } },
    ]);
  });
});

describe('rate', () => {
  test('the score lies in the band of the hardest technique', () => {
    const { level, score, techniques } = rate(stalling);
    const hardest = listTechniques().findLast(({ id }) => techniques[id]);
    expect([level, Math.floor(score / 200)]).toEqual(['expert', 3]);
    expect(hardest?.level).toBe('expert');
    expect(rate({ size: 4, givens: solution })).toEqual({
      status: 'solved',
      level: 'easy',
      score: 0,
      techniques: {},
    });
  });
});

test('a case names the cell that it forces before it counts on it', () => {
  const { steps } = explain(libraryPuzzle(1846), { classic: true });
  const all = steps.flatMap((step) => [step, ...(step.chain ?? [])]);
  const cases = all
    .flatMap(({ text }) => text.split('\n'))
    .filter((line) => line.includes('(the 3, the 5 and the 7)'));
  expect(cases.filter((line) => line.includes('If r4c1 is'))).toEqual([
    expect.stringContaining('the 3 would fit only in r4c7'),
  ]);
});

test('a staircase names a height with no place further back, where its result rests on that', () => {
  const textOf = (number) =>
    walkthrough(libraryPuzzle(number))
      .moves.map(({ text }) => text)
      .join(' ');
  expect(textOf(1197)).toContain('like stairs, and the 4 has no place behind r6c4: r6c4 is not 1, 2 or 3');
  expect(textOf(812)).toContain('like stairs: r4c2 is not 1.');
});
