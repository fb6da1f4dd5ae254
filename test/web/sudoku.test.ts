import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { verify } from '../../src/model/verify.ts';
import { decidedCells } from '../../src/web/solver/state/walk.ts';
import { eliminate } from '../../src/web/sudoku/eliminate.ts';
import { BLANK_DRAFT, SUDOKU_DRAFTS } from '../../src/web/sudoku/state/draft.ts';
import { readEntries } from '../../src/web/sudoku/state/entries.ts';
import {
  cornerFor,
  draftFor,
  gridInDesign,
  partInDesign,
  textAfterTyping,
} from '../../src/web/sudoku/state/paste.ts';
import { Playback } from '../../src/web/sudoku/state/playback.ts';
import { readSpecification } from '../../src/web/sudoku/state/specification.ts';

const specify = (width, height, symbols) =>
  readSpecification({ width: String(width), height: String(height), symbols });
const DESIGN = specify(2, 2, '1234').design;
const rows = (text) => text.split(' ').map((row) => [...row].map((mark) => (mark === '.' ? '' : mark)));

describe('the specification', () => {
  it('takes any characters, and leaves the surplus unused', () => {
    expect(specify(2, 2, '<&👩‍👩‍👧🇫🇷xx').design).toEqual({
      size: 4,
      box: [2, 2],
      symbols: ['<', '&', '👩‍👩‍👧', '🇫🇷'],
    });
  });

  it.each([
    [3, 2, 'ABCDE', 'symbols', /need 6 symbols, but there are 5/],
    [2, 2, '', 'symbols', /there are none/],
    [2, 2, 'ABAC', 'symbols', /“A” is repeated/],
    [2, 1, '\u00e9e\u0301', 'symbols', /is repeated/],
    [2, 1, 'a\u0007', 'symbols', /Symbol 2 .* must be visible/],
    [6, 2, 'AB', 'width', /from 1 to 5/],
    [2, '', 'AB', 'height', /from 1 to 5/],
    [2, 1.5, 'ABC', 'height', /whole number/],
  ])('refuses %j by %j with %j', (width, height, symbols, field, message) => {
    const { design, problems } = specify(width, height, symbols);
    expect(design).toBeUndefined();
    expect(problems).toEqual({ [field]: expect.stringMatching(message) });
  });
});

describe('the entries', () => {
  it('point out strangers and clashes where they are', () => {
    const { problems } = readEntries(DESIGN, rows('11.. ..2? ...2 ....'));
    expect(problems.map(({ text }) => text)).toEqual([
      '“?” in row 2, column 4 is not one of the symbols.',
      'These givens clash: “1” is twice in row 1 (columns 1 and 2).',
    ]);
    expect(readEntries(DESIGN, rows('3... .3..')).problems).toEqual([
      {
        cells: [
          { row: 0, col: 0 },
          { row: 1, col: 1 },
        ],
        text: expect.stringContaining('in box 1'),
      },
    ]);
  });

  it.each([
    ['ABCD', 'Ab', 'b', 'B'],
    ['aAbB', 'A', 'A', 'A'],
    ['1234', '1x', 'x', 'x'],
    ['1234', '1 ', ' ', ''],
    ['1 2 10 11', '10', '0', '10'],
    ['1 2 10 11', '12', '2', '2'],
  ])('with symbols %j, %j after the key %j becomes %j', (symbols, text, key, expected) => {
    expect(textAfterTyping(specify(2, 2, symbols).symbols, text, key)).toBe(expected);
  });

  it.each([
    '1..4.2....3.4..1',
    '1004\r\n0200\r\n0030\r\n4001\r\n',
    '1 . | . 4\n. 2 | . .\n----+----\n. . | 3 .\n4 . | . 1',
    '1--4 -2-- --3- 4--1',
    '1\t\t\t4\n\t2\t\t\n\t\t3\t\n4\t\t\t1\n',
  ])('are filled by pasting %j', (text) => {
    expect(gridInDesign(DESIGN, text).cells).toEqual(rows('1..4 .2.. ..3. 4..1'));
  });

  it('keep a pasted stranger, and symbols that elsewhere are blanks or rulers', () => {
    expect(gridInDesign(DESIGN, '1..4.0....3.4..1')).toEqual({
      cells: rows('1..4 .0.. ..3. 4..1'),
      strangers: 1,
    });
    expect(gridInDesign(specify(2, 2, '0+|x').design, '0..x.+....|.x..0').cells).toEqual(
      rows('0..x .+.. ..|. x..0'),
    );
    expect(gridInDesign(DESIGN, '1..4.2....3.4..')).toBeUndefined();
  });

  it('take the boxes of a pasted puzzle, but never drop its rules', () => {
    const draft = draftFor({ size: 12, box: [4, 3] });
    expect(readSpecification(draft).design.symbols.at(-1)).toBe('12');
    expect(draftFor({ size: 4, box: [2, 2], diagonals: true })).toBeUndefined();
    expect(
      draftFor({ size: 4, box: [2, 2], cages: [{ cells: [{ row: 0, col: 0 }], sum: 1 }] }),
    ).toBeUndefined();
    expect(draftFor({ size: 4, box: [2, 2], top: [1, 0, 0, 0] })).toBeUndefined();
  });
});

describe('a pasted part of a 9×9', () => {
  const { design } = specify(3, 3, '123456789');

  it.each([
    ['5 3 . . 7 . . . .', '53..7....'],
    ['530070000\n', '53..7....'],
    ['5 3 . | . 7 . | . . .', '53..7....'],
    ['53--7----', '53..7....'],
    ['5\t3\t\t\t7\t\t\t\t\r\n', '53..7....'],
    ['53..Z....', '53..Z....'],
    ['53..7....\n6..195...', '53..7.... 6..195...'],
    ['5-3', '5.3'],
    ['5,3,,,7,,,,\r6,,,1,9,5,,,', '53..7.... 6..195...'],
    ['5;;3', '5.3'],
    ['1\t2\t\n\t\t3\n4\t\t', '12. ..3 4..'],
  ])('is read from %j', (text, cells) => {
    expect(partInDesign(design, text).cells).toEqual(rows(cells));
  });

  it.each(['1..4\n.2..\n..3.\n4..1', '1234567891', 'hello', '53.\n6'])('is not %j', (text) => {
    expect(partInDesign(design, text)).toBeUndefined();
  });

  it('keeps a symbol of two digits whole', () => {
    const twelve = specify(4, 3, '1 2 3 4 5 6 7 8 9 10 11 12').design;
    expect(partInDesign(twelve, '10 12').cells).toEqual([['10', '12']]);
  });

  it('goes to the start of its row if it is whole, and nowhere if it would stick out', () => {
    const corner = (text) => cornerFor(design, partInDesign(design, text), { row: 4, col: 7 });
    expect(['53..7....', '53', '531'].map(corner)).toEqual([
      { row: 4, col: 0 },
      { row: 4, col: 7 },
      undefined,
    ]);
  });
});

describe('a stored draft', () => {
  it('of version 1 brings its page and the grid that it replaced', () => {
    const [draft, replaced] = [[['1']], [['2']]].map((cells) => ({ ...BLANK_DRAFT, cells }));
    expect(SUDOKU_DRAFTS.migrate({ version: 1, page: 'entry', ...draft, replaced })).toEqual([
      { state: draft, mode: 'entry' },
      { state: replaced },
    ]);
  });

  it('keeps what is readable when it is damaged', () => {
    expect(SUDOKU_DRAFTS.read({ width: '2', cells: [['1', 5], null] })).toEqual({
      ...BLANK_DRAFT,
      width: '2',
      cells: [['1', ''], []],
    });
  });
});

describe('the elimination', () => {
  function framesOf(text, timeoutMs) {
    const { puzzle } = readEntries(DESIGN, rows(text));
    const frames = [];
    eliminate(puzzle, (frame) => frames.push(frame), timeoutMs === undefined ? {} : { timeoutMs });
    return { puzzle, frames };
  }

  it('starts every open cell with all symbols', () => {
    const [first, second] = framesOf('1... ..2. .3.. ...4').frames;
    expect(first.candidates[0].slice(0, 2)).toEqual([[1], [1, 2, 3, 4]]);
    expect(second.round.reason.technique).toBe('exclusion');
  });

  it.each([undefined, 0])('ends with the right verdict when reasoning has %s ms', (timeoutMs) => {
    const { puzzle, frames } = framesOf('1... ..2. .3.. ...4', timeoutMs);
    expect(verify(puzzle, decidedCells(frames.at(-1).candidates)).valid).toBe(true);
    const endings = ['1... ..2. .3.. ...4', '1...', '12.. ..3.'].map((text) =>
      framesOf(text, timeoutMs).frames.flatMap(({ ending }) => ending?.status ?? []),
    );
    expect(endings).toEqual([['solved'], ['multiple'], ['unsolvable']]);
  });
});

describe('the playback', () => {
  beforeEach(() => vi.useFakeTimers());
  afterEach(() => vi.useRealTimers());
  const [ROUND, END] = [{ candidates: [] }, { candidates: [], ending: { status: 'solved' } }];

  function playing(frames) {
    const playback = new Playback();
    const receive = playback.receiver();
    playback.play();
    for (const frame of frames) receive(frame);
    const shownAfter = (ms) => {
      vi.advanceTimersByTime(ms);
      return playback.shown.value.length;
    };
    return { playback, receive, shownAfter };
  }

  it('shows rounds half a second apart, or faster if asked', () => {
    const { playback, shownAfter } = playing([ROUND, ROUND, ROUND, ROUND, END]);
    expect([0, 499, 1].map(shownAfter)).toEqual([1, 1, 2]);
    playback.speed.value = 5;
    expect([500, 100, 100, 9000].map(shownAfter)).toEqual([3, 4, 5, 5]);
    expect(vi.getTimerCount()).toBe(0);
  });

  it('pauses and steps', () => {
    const { playback, shownAfter } = playing([ROUND, ROUND, ROUND, END]);
    playback.pause();
    expect(shownAfter(5000)).toBe(1);
    playback.step();
    expect(shownAfter(5000)).toBe(2);
  });

  it('waits for a late round, and skips once the ending is there', () => {
    const { playback, receive, shownAfter } = playing([ROUND]);
    expect([shownAfter(5000), playback.isWaiting.value]).toEqual([1, true]);
    receive(ROUND);
    playback.skip();
    receive(ROUND);
    expect(shownAfter(0)).toBe(2);
    receive(END);
    expect([shownAfter(0), playback.isWaiting.value]).toEqual([4, false]);
  });

  it('ignores the frames of a run that was reset', () => {
    const { playback, receive, shownAfter } = playing([ROUND]);
    playback.reset();
    playback.play();
    receive(END);
    expect(shownAfter(5000)).toBe(0);
  });
});
