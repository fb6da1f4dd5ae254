import { describe, expect, it } from 'vitest';
import { listItems } from '../../src/model/items.ts';
import { Random } from '../../src/model/random.ts';
import { assertGrid, assertPuzzle } from '../../src/model/validate.ts';
import { parse } from '../../src/solve/parse.ts';
import { solve } from '../../src/solve/solve.ts';
import { explainWithStart, hintWithStart } from '../../src/web/solver/reasoning.ts';
import { Bench } from '../../src/web/solver/state/bench.ts';
import {
  answersAsGivens,
  draftOf,
  readDraft,
  storedForm,
  withRules,
} from '../../src/web/solver/state/draft.ts';
import { progressOf } from '../../src/web/solver/state/progress.ts';
import {
  boxesOf,
  resized,
  rulesFor,
  sizesOf,
  VARIANTS,
  variantOf,
} from '../../src/web/solver/state/rules.ts';
import { nextPlace } from '../../src/web/solver/state/typing.ts';
import { candidatesBefore, decidedCells } from '../../src/web/solver/state/walk.ts';
import { withoutFlags } from '../../src/web/solver/state/wording.ts';

const UNIQUE = { size: 4, top: [0, 0, 1, 2], right: [0, 2, 0, 0], bottom: [0, 0, 3, 0], left: [0, 0, 1, 0] };
const corner = (size, value) =>
  Array.from({ length: size }, (_, row) => Array.from({ length: size }, (_, col) => (row + col ? 0 : value)));

function typed(puzzle, place, keys) {
  const bench = new Bench(draftOf(puzzle));
  bench.select(place);
  for (const key of keys) bench.type(key);
  return bench;
}

describe('typing', () => {
  it.each([
    [{ size: 4 }, ['3'], 3],
    [{ size: 4 }, ['1', '2'], 2],
    [{ size: 4 }, ['3', '0'], 0],
    [{ size: 4 }, ['3', 'Backspace'], 0],
    [{ size: 12 }, ['1', '2'], 12],
    [{ size: 12 }, ['1', '0'], 10],
    [{ size: 12 }, ['1', '3'], 3],
    [{ size: 5, parks: 1 }, ['X'], -1],
    [{ size: 3, symbols: ['0', 'A', 'a'] }, ['0'], 1],
    [{ size: 3, symbols: ['0', 'A', 'a'] }, ['a'], 3],
    [{ size: 2, symbols: ['do', 're'] }, ['r', 'e'], 2],
  ])('in a cell of %j, %j gives %i', (puzzle, keys, value) => {
    expect(typed(puzzle, { row: 0, col: 0 }, keys).draft.value.puzzle.givens?.[0][0] ?? 0).toBe(value);
  });

  it('takes clues of two digits with sums, but not across a move', () => {
    const bench = typed({ size: 5, sums: true }, { row: 5, col: 0 }, ['1', '4']);
    bench.selectNext();
    bench.type('1');
    bench.selectNext();
    bench.type('2');
    expect(bench.draft.value.puzzle.bottom).toEqual([14, 1, 2, 0, 0]);
  });

  it('says why a key does not fit, and keeps what was there', () => {
    const bench = typed({ size: 4 }, { row: -1, col: 1 }, ['2', '7']);
    expect(bench.refusal.value).toContain('clues run from 1 to 4');
    expect(bench.draft.value.puzzle.top).toEqual([0, 2, 0, 0]);
    expect(bench.type('Tab')).toBe(false);
  });

  it('keeps answers apart from givens', () => {
    const bench = typed({ size: 4 }, { row: 0, col: 0 }, ['2']);
    bench.chooseLayer('answers');
    bench.type('3');
    expect(bench.refusal.value).toContain('is a given');
    bench.selectNext();
    bench.type('3');
    expect(bench.draft.value.puzzle.givens).toEqual(corner(4, 2));
    expect(bench.draft.value.entries[0]).toEqual([0, 3, 0, 0]);
    const merged = answersAsGivens(bench.draft.value);
    expect([merged.puzzle.givens[0], merged.entries[0]]).toEqual([
      [2, 3, 0, 0],
      [0, 0, 0, 0],
    ]);
  });

  it('visits every clue and then every cell', () => {
    const visited = new Set();
    for (
      let place = { row: -1, col: 0 };
      !visited.has(JSON.stringify(place));
      place = nextPlace({ size: 3 }, place)
    ) {
      visited.add(JSON.stringify(place));
    }
    expect(visited.size).toBe(12 + 9);
  });

  it('closes a hint when the puzzle changes, but not the analysis', () => {
    const bench = new Bench(draftOf({ size: 4 }));
    bench.toggle('hint');
    bench.type('1');
    expect(bench.tool.value).toBeUndefined();
    bench.toggle('analysis');
    bench.type('2');
    expect(bench.tool.value).toBe('analysis');
  });
});

describe('size and variant', () => {
  it('offers the usual box first', () => {
    expect([4, 6, 7, 12].map((size) => boxesOf(size)[0])).toEqual([[2, 2], [3, 2], undefined, [4, 3]]);
  });

  it('keeps what fits a smaller board, and undo brings back the rest', () => {
    const bench = new Bench(draftOf({ size: 4, top: [4, 2, 1, 3], givens: corner(4, 1) }));
    const before = bench.draft.value;
    bench.change(withRules(before, resized(before.puzzle, 3)));
    expect(bench.draft.value.puzzle).toEqual({ size: 3, top: [0, 2, 1], givens: corner(3, 1) });
    bench.undo();
    expect(bench.draft.value).toEqual(before);
    bench.redo();
    expect(bench.draft.value.puzzle.size).toBe(3);
  });

  it('leaves a well-formed draft, which survives storage, after any run of edits', () => {
    const random = new Random('bench');
    const bench = new Bench(draftOf({ size: 4, symbols: ['a', 'b', 'x', 'd'] }));
    for (let edit = 0; edit < 600; edit++) {
      const draft = bench.draft.value;
      const variant = random.pick(Object.keys(VARIANTS));
      random.pick([
        () => bench.change(withRules(draft, rulesFor(draft.puzzle, variant), variant)),
        () =>
          bench.change(
            withRules(draft, resized(draft.puzzle, random.pick(sizesOf(draft.variant).slice(0, 5)))),
          ),
        () => bench.chooseLayer(random.pick(['puzzle', 'answers'])),
        () => bench.undo(),
        () => {
          for (let key = 0; key < 6; key++) {
            bench.type(random.pick([...'01239xa']));
            bench.selectNext();
          }
        },
      ])();
      const { puzzle, entries, variant: chosen } = bench.draft.value;
      assertPuzzle(puzzle);
      assertGrid(puzzle, entries, 'entries');
      if (!/combined|sudoku/.test(chosen)) expect(variantOf(puzzle)).toBe(chosen);
      expect(listItems(puzzle).filter(({ row, col }) => entries[row]?.[col])).toEqual([]);
      expect(readDraft(JSON.parse(JSON.stringify(storedForm(bench.draft.value))))).toEqual(bench.draft.value);
    }
  });
});

describe('a stored draft', () => {
  it('is read in the form of version 1', () => {
    const stored = {
      version: 1,
      puzzle: { size: 4, box: [2, 2] },
      variant: 'skyscraper-sudoku',
      entries: corner(4, 2),
    };
    expect({ version: 1, ...readDraft(stored) }).toEqual(stored);
  });

  it('keeps its puzzle when the rest is damaged', () => {
    expect(readDraft({ version: 1, puzzle: UNIQUE, variant: 'toString', entries: [[9]] })).toEqual(
      draftOf(UNIQUE),
    );
  });

  it.each([undefined, null, 'text', { version: 2, puzzle: UNIQUE }, { version: 1, puzzle: { size: 99 } }])(
    'is refused if it is %j',
    (stored) => {
      expect(readDraft(stored)).toBeUndefined();
    },
  );
});

it('finds a broken rule even when the puzzle has many solutions', () => {
  const { broken } = progressOf(
    draftOf({ size: 2, givens: corner(2, 1) }, [
      [0, 1],
      [0, 0],
    ]),
  );
  expect(broken.map(({ message }) => message)).toEqual(['The 1 is repeated in row 1: r1c1 and r1c2.']);
});

describe('walking through steps', () => {
  it('reaches the solution with the exclusions folded', () => {
    const { steps, start } = explainWithStart(UNIQUE, {});
    expect(steps.some(({ text }) => text.includes('cannot repeat'))).toBe(true);
    expect(decidedCells(candidatesBefore(start, steps, steps.length))).toEqual(solve(UNIQUE).grid);
    for (const [at, { technique, focus }] of steps.entries()) {
      const decided = decidedCells(candidatesBefore(start, steps, at));
      if (technique === 'exclusion') expect(focus.filter(({ row, col }) => !decided[row][col])).toEqual([]);
    }
  });

  it('starts a hint from what the answers leave', () => {
    const { start } = hintWithStart(UNIQUE, { entries: corner(4, 2) });
    expect([start[0][0], start[0][1], start[1][1]]).toEqual([[2], [1, 3, 4], [1, 2, 3, 4]]);
  });
});

it.each(['0 0 1 2 0 2 0 0 0 3 0 0 0 1 0 0', '1 2 3 4\n3 4 1 2\n2 1 4 3\n4 3 2 1'])(
  'words the warnings on %j without flags',
  (text) => {
    const { warnings } = parse(text);
    expect(warnings.join()).toContain('--');
    expect(warnings.map(withoutFlags).join()).not.toContain('--');
  },
);
