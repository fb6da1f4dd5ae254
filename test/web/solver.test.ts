import { describe, expect, it } from 'vitest';
import { listItems } from '../../src/model/items.ts';
import { Random } from '../../src/model/random.ts';
import { assertGrid, normalizePuzzle } from '../../src/model/validate.ts';
import { parse } from '../../src/solve/parse.ts';
import { solve } from '../../src/solve/solve.ts';
import { explainWithStart } from '../../src/web/solver/reasoning.ts';
import { contentsOf, draftOf } from '../../src/web/solver/state/contents.ts';
import { listVariants, RULE_NAMES } from '../../src/web/solver/state/offered.ts';
import { sizesOf, withRule, withVariant } from '../../src/web/solver/state/rules.ts';
import { standingOf } from '../../src/web/solver/state/standing.ts';
import { SOLVER_DRAFTS } from '../../src/web/solver/state/stored.ts';
import { nextPlace, readNumber } from '../../src/web/solver/state/typing.ts';
import { candidatesAt, candidatesBefore, decidedCells, viewOfMove } from '../../src/web/solver/state/walk.ts';
import { packed, unpacked } from '../../src/web/worker/failure.ts';
import { readingMessageOf } from '../../src/web/worker/reading-words.ts';
import { benchOn } from '../support/bench.ts';

const UNIQUE = { size: 4, top: [0, 0, 1, 2], right: [0, 2, 0, 0], bottom: [0, 0, 3, 0], left: [0, 0, 1, 0] };
const corner = (size, value) =>
  Array.from({ length: size }, (_, row) => Array.from({ length: size }, (_, col) => (row + col ? 0 : value)));

function typed(puzzle, place, keys) {
  const bench = benchOn(puzzle);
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
    expect(typed(puzzle, { row: 0, col: 0 }, keys).contents.value.puzzle.givens?.[0][0] ?? 0).toBe(value);
  });

  it('takes clues of two digits with sums, but not across a move', () => {
    const bench = typed({ size: 5, sums: true }, { row: 5, col: 0 }, ['1', '4']);
    bench.selectNext();
    bench.type('1');
    bench.selectNext();
    bench.type('2');
    expect(bench.contents.value.puzzle.bottom).toEqual([14, 1, 2, 0, 0]);
  });

  it('takes a number of sixteen digits, with Backspace for the last, and refuses one more', () => {
    const read = (before, key) => readNumber([1, Number.MAX_SAFE_INTEGER], { kind: 'nothing' }, before, key);
    expect(read('900719925474099', '1').value).toBe(9007199254740991);
    expect(read('900719925474099', '3').refusal).toContain('too large');
    expect(read('720', 'Backspace').value).toBe(72);
  });

  it('makes one step of a number, and one of each number', () => {
    const bench = typed({ size: 12 }, { row: 0, col: 0 }, ['5', '1', '2']);
    bench.journal.undo();
    expect(bench.contents.value.puzzle.givens[0][0]).toBe(5);
  });

  it('says why a key does not fit, and keeps what was there', () => {
    const bench = typed({ size: 4 }, { row: -1, col: 1 }, ['2', '7']);
    expect(bench.refusal.value).toContain('clues run from 1 to 4');
    expect(bench.contents.value.puzzle.top).toEqual([0, 2, 0, 0]);
    expect(bench.type('Tab')).toBe(false);
  });

  it('keeps answers apart from givens', () => {
    const bench = typed({ size: 4 }, { row: 0, col: 0 }, ['2']);
    bench.chooseLayer('answers');
    bench.type('3');
    expect(bench.refusal.value).toContain('is a given');
    bench.selectNext();
    bench.type('3');
    expect(bench.contents.value.puzzle.givens).toEqual(corner(4, 2));
    expect(bench.contents.value.entries[0]).toEqual([0, 3, 0, 0]);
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
    const bench = benchOn({ size: 4 });
    bench.toggle('hint');
    bench.type('1');
    expect(bench.tool.value).toBeUndefined();
    bench.toggle('analysis');
    bench.type('2');
    expect(bench.tool.value).toBe('analysis');
  });
});

describe('size and variant', () => {
  const PUZZLE = {
    size: 5,
    parks: 2,
    diagonals: true,
    top: [3, 2, 1, 3, 0],
    givens: corner(5, -1),
    symbols: [...'abc'],
  };

  it('keeps what fits a smaller board, and the rest for a larger one, whatever is typed between', () => {
    const bench = benchOn({ size: 4, top: [4, 2, 1, 3] });
    bench.choose({ ...bench.draft.value, size: 3 });
    expect(bench.contents.value).toMatchObject({ puzzle: { size: 3, top: [0, 2, 1] }, setAside: 2 });
    bench.select({ row: 0, col: 0 });
    bench.type('1');
    bench.choose({ ...bench.draft.value, size: 4 });
    expect(bench.contents.value.puzzle).toEqual({ size: 4, top: [4, 2, 1, 3], givens: corner(4, 1) });
  });

  it('is as it was after a walk through every variant and back', () => {
    const bench = benchOn(PUZZLE);
    bench.chooseLayer('answers');
    const ids = listVariants().map(([id]) => id);
    for (const id of [...ids.toReversed(), ...ids])
      bench.choose(withVariant(bench.draft.value, id), 'Variant');
    expect([bench.contents.value.puzzle, bench.layer.value]).toEqual([PUZZLE, 'answers']);
  });

  it('stays on a size that a variant called for, once something is typed there', () => {
    const bench = benchOn({ size: 5 });
    bench.choose(withVariant(bench.draft.value, 'sudoku'));
    bench.type('6');
    bench.choose(withVariant(bench.draft.value, 'plain'));
    expect(bench.contents.value.puzzle).toEqual({ size: 6, givens: corner(6, 6) });
  });

  it('switches off the rules that a new one excludes', () => {
    const rulesAfter = (...rules) =>
      contentsOf(rules.reduce((draft, rule) => withRule(draft, rule, true), draftOf({ size: 4 }))).puzzle;
    expect(rulesAfter('sums', 'parks', 'hidden')).toEqual({ size: 4, parks: 1, clueKind: 'hidden' });
    expect(rulesAfter('boxes', 'mixed', 'singleLine')).toEqual({ size: 4, singleLine: true });
    expect(rulesAfter('singleLine', 'diagonals')).toEqual({ size: 4, diagonals: true });
  });

  it.each([{ size: 1 }, { size: 5, box: [1, 5] }, { size: 6, box: [2, 3], clueKind: 'sum' }])(
    'holds %j',
    (puzzle) => {
      expect(contentsOf(draftOf(puzzle)).puzzle).toEqual(normalizePuzzle(puzzle));
    },
  );

  it('shows a well-formed puzzle, which survives storage and a link, after any run of edits', () => {
    const random = new Random('bench');
    const bench = benchOn({ size: 4, symbols: ['a', 'b', 'x', 'd'] });
    const anyCell = ({ size }) => ({ row: random.below(size), col: random.below(size) });
    for (let edit = 0; edit < 150; edit++) {
      const draft = bench.draft.value;
      random.pick([
        () => bench.choose(withVariant(draft, random.pick(listVariants())[0])),
        () => bench.choose(withRule(draft, random.pick(RULE_NAMES), random.pick([true, true, false]))),
        () => bench.choose({ ...draft, size: random.pick(sizesOf(draft).slice(0, 4)) }),
        () => bench.chooseLayer(random.pick(['puzzle', 'answers', ...RULE_NAMES])),
        () => bench.journal.undo(),
        () => bench.isOnClue || bench.dragTo(anyCell(bench.contents.value.puzzle)),
        () => {
          for (let key = 0; key < 4; key++) {
            bench.type(random.pick([...'01239xa']));
            bench.selectNext();
          }
        },
      ])();
      const { puzzle, entries } = bench.contents.value;
      assertGrid(puzzle, entries, 'entries');
      expect(listItems(puzzle).filter(({ row, col }) => entries[row]?.[col])).toEqual([]);
      expect(contentsOf(draftOf(puzzle))).toMatchObject({ faults: [], setAside: 0 });
      expect(SOLVER_DRAFTS.read(JSON.parse(JSON.stringify(bench.draft.value)))).toEqual(bench.draft.value);
    }
  });
});

describe('a stored draft', () => {
  const migrated = (stored) => SOLVER_DRAFTS.migrate(stored).map(({ state }) => contentsOf(state));

  it.each([
    ['skyscraper-sudoku', true],
    ['sudoku', false],
    ['combined', true],
  ])('of version 1 and the variant %s is read whole', (variant, hasFrame) => {
    const stored = { puzzle: { size: 4, box: [2, 2] }, entries: corner(4, 2) };
    expect(migrated({ ...stored, variant })).toMatchObject([{ ...stored, hasFrame }]);
  });

  it('keeps its puzzle when the rest is damaged', () => {
    expect(migrated({ puzzle: UNIQUE, variant: 'toString', entries: [[9], 'x'] })[0].puzzle).toEqual(UNIQUE);
    const damage = {
      variant: 'cages',
      settings: 7,
      symbols: 3,
      answers: [[99]],
      pieces: { cages: [{ cells: [null] }] },
    };
    expect(contentsOf(SOLVER_DRAFTS.read({ ...draftOf(UNIQUE), ...damage })).puzzle).toEqual(UNIQUE);
  });

  it.each([undefined, null, 'text', { size: 99, puzzle: { size: 99 } }])(
    'is refused if it is %j',
    (stored) => {
      expect([SOLVER_DRAFTS.read(stored), migrated(stored)]).toEqual([undefined, []]);
    },
  );
});

it('finds a broken rule even when the puzzle has many solutions', () => {
  const { broken } = standingOf(contentsOf(draftOf({ size: 2, givens: corner(2, 1) }, [[0, 1]])));
  expect(broken.map(({ message }) => message)).toEqual(['The 1 is repeated in row 1: r1c1 and r1c2.']);
});

describe('walking through steps', () => {
  it('reaches the solution with the exclusions folded', () => {
    const { steps, start } = explainWithStart(UNIQUE, {});
    expect(steps.some(({ text }) => text.includes('Cross out'))).toBe(true);
    expect(decidedCells(candidatesBefore(start, steps, steps.length))).toEqual(solve(UNIQUE).grid);
  });

  it('starts a hint from what the answers leave, or from the notes', () => {
    const [start] = candidatesAt(contentsOf(draftOf(UNIQUE, corner(4, 2), [[[], [], [3, 4]]])));
    expect(start).toEqual([[2], [1, 3, 4], [3, 4], [1, 3, 4]]);
  });

  it('shows a move’s answer, which a hint only proposes, and pencil marks only where something was noted', () => {
    const mark = (row, col, value) => ({ row, col, value });
    const move = (place, remove) => ({ cells: [], focus: [], clues: [], place, remove });
    const moves = [move([], [mark(0, 1, 4)]), move([mark(0, 0, 2)], [])];
    const firstRows = (at, depth?) => {
      const { entries, candidates } = viewOfMove({ puzzle: UNIQUE }, moves, at, depth);
      return [entries[0], candidates[0]];
    };
    expect(firstRows(1, 'idea')).toEqual([
      [0, 0, 0, 0],
      [[], [1, 2, 3], [], []],
    ]);
    expect([firstRows(1)[0][0], firstRows(1, 'proof')[0][0]]).toEqual([2, 0]);
    expect(firstRows(2)).toEqual([
      [2, 0, 0, 0],
      [[], [1, 3], [], []],
    ]);
  });
});

it('advises the page’s own controls, also for an error that has crossed from the worker', () => {
  const [, warning] = parse('0 0 1 2 0 2 0 0 0 3 0 0 0 1 0 0').codedWarnings;
  expect(readingMessageOf(warning)).toContain('“Clockwise” under “Clue order”');
  let sent: Error;
  try {
    parse('{"size":4}', { format: 'towers' });
  } catch (error) {
    sent = structuredClone(packed(error));
  }
  expect(unpacked(sent)).toMatchObject({ name: 'PuzzleError', code: 'format-mismatch' });
  expect(readingMessageOf(unpacked(sent))).toMatch(/^Line 1: .* but “Read as” asks for/);
});
