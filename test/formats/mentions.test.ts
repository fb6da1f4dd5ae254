// A rule that is named beside a puzzle, and not applied, must warn, and of that puzzle.
import { describe, expect, test } from 'vitest';
import { readRecords, routerFor } from '../../src/formats/reader.ts';
import { Random } from '../../src/model/random.ts';
import { FORMS, usualPuzzle } from './forms.ts';
import { lines, sudokuRows } from './support.ts';

const frame = lines('. 3 2 2 1 .¶3 . . . . 1¶2 . . . . 2¶3 . . . . 2¶1 . . . . 4¶. 1 2 2 3 .');
const sides = lines('top: 3 2 2 1¶bottom: 1 2 2 3¶left: 3 2 3 1¶right: 1 2 2 4');
const list = '[3,2,2,1,1,2,2,4,3,2,2,1,1,3,2,3]';
const spaced = '3 2 2 1 1 2 2 3 3 2 3 1 1 2 2 4';
const line = sudokuRows.join('');

/** For each record, the rules that it is warned of. */
const warned = (records) =>
  records.map(
    ({ error, codedWarnings = [] }) => error ?? codedWarnings.flatMap(({ facts }) => facts.word ?? []),
  );
const warnedIn = (text: string) => warned(readRecords(lines(text)));

describe('on the line of the clues', () => {
  test.each([
    `${list} # toroidal`,
    `${spaced} // toroidal`,
    `toroidal: ${spaced}`,
    `toroidal,${spaced.replaceAll(' ', ',')}`,
    `toroidal = ${list};`,
    `${line} toroidal`,
    '{"size":4,"top":[3,2,2,1]} // toroidal',
    `grid = [¶  # toroidal¶${sudokuRows.map((row) => `  [${[...row.replaceAll('.', '0')]}],¶`).join('')}]`,
    frame.replace('\n', '  # toroidal\n'),
    `${frame}  # toroidal`,
    `${sides} // toroidal`,
  ])('%j', (text) => {
    expect(warnedIn(text)).toEqual([['toroidal']]);
    expect(warnedIn(`${text}¶¶Puzzle 2¶${frame}`)).toEqual([['toroidal'], []]);
    expect(warnedIn(`${frame}¶¶${text}`)).toEqual([[], ['toroidal']]);
  });
});

describe('between two puzzles', () => {
  test.each(Object.keys(FORMS))('%s: a comment speaks of the one below', (name) => {
    const random = new Random(name);
    const texts = Array.from({ length: 20 }, () => FORMS[name](usualPuzzle(random), random)).filter(Boolean);
    for (const text of texts) {
      const [first, second] = warned(readRecords(`${frame}\n\n# toroidal\n${text}`));
      expect(first, text).toEqual([]);
      if (Array.isArray(second)) expect(second, text).toContain('toroidal');
    }
    expect(texts.length).toBeGreaterThan(0);
  });

  test('also in a file of lists, and with no blank line', () => {
    expect(warnedIn(`${list}¶${list}¶# toroidal¶${list}¶${list}`)).toEqual([[], [], ['toroidal'], []]);
    expect(warnedIn(`${sides}¶Toroidal¶${sides}`)).toEqual([[], ['Toroidal']]);
  });

  test('the name of a section is no word about the next', () => {
    const section = 'parity:¶O . . .¶. . . .¶. . . .¶. . . .';
    expect(warnedIn(`${frame}¶¶${section}¶¶${frame}`)).toEqual([[], []]);
    expect(warnedIn(`${frame.slice(2)}¶${section}¶¶${frame}`).at(-1)).toEqual([]);
  });
});

describe('below the last puzzle', () => {
  const open = '1..4¶..3.¶....¶.2..';
  const solved = '1324¶2431¶3142¶4213';

  test.each([
    `${frame}¶# toroidal`,
    `${open}¶¶# toroidal¶${solved}`,
    `${open}¶¶Solution:¶${solved}¶¶This one is toroidal.`,
  ])('%j', (text) => {
    expect(warnedIn(text)).toEqual([['toroidal']]);
  });

  test('of a stream, whose lines may be left as text', () => {
    const router = Object.assign(routerFor({}), { defersLines: true });
    const sent = warned(router.push(`${line}\n${line}\n${line}\n# toroidal\n`));
    expect([sent, warned(router.end())]).toEqual([[[], []], [['toroidal']]]);
  });
});

test.each([
  `Skyscrapers 4x4, no diagonals, parks: 0¶${frame}`,
  `Monday, with no parks¶${frame}`,
  'Skyscrapers 3x3, symbols: king knight rook¶. 1 2 3 .¶. rook knight king .¶. . . . .¶. . . . .¶. . . . .',
  'puzzles = [{"size":4,"top":[1,2,3,4],"diagonals":false}]',
  'const puzzle = {¶  size: 4, antiknight: false,¶  arrow: false,¶  top: [1,2,3,4],¶};',
])('%j names no rule that is lacking', (text) => {
  expect(warnedIn(text)).toEqual([[]]);
});
