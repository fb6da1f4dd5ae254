import { describe, expect, test } from 'vitest';
import { SIDES } from '../../src/data/puzzle.ts';
import { frameOf } from '../../src/formats/draw-frame.ts';
import { readRecords } from '../../src/formats/reader.ts';
import { Random } from '../../src/model/random.ts';
import { parse } from '../../src/solve/parse.ts';
import { anyPuzzle, digits, outcomes, sample, sudokuRows, withGiven } from './support.ts';

describe('sparse frames with sides that have no clues', () => {
  const sparse = (seed) => {
    const random = new Random(seed);
    return Array.from({ length: 300 }, () => {
      const size = 3 + random.below(7);
      const puzzle = anyPuzzle({ size }, random, random.pick([15, 40, 100]), random.pick([0, 10, 40]));
      for (const side of SIDES) if (random.below(3) === 0) delete puzzle[side];
      return puzzle;
    }).filter((puzzle) => Object.keys(puzzle).length > 1);
  };

  test.each([
    [',', ''],
    [';', ''],
    ['\t', ''],
    [',', '.'],
    [' ', '.'],
  ])('read back with %j between cells and %j for a blank', (gap, blank) => {
    for (const puzzle of sparse(gap + blank)) {
      const rows = frameOf(puzzle, String).map((row) => row.map((cell) => cell || blank).join(gap));
      for (const title of [[], [`Friday puzzle${gap.repeat(puzzle.size + 1)}`]]) {
        const text = [...title, ...rows].join('\n');
        expect(outcomes(text), text).toEqual([puzzle]);
      }
    }
  });

  test.each([
    ['bottom', (rows) => rows.slice(0, -1)],
    ['right', (rows) => rows.map((row) => row.slice(0, -1))],
    ['top', (rows) => rows.slice(1)],
  ])('are never silently different if the empty %s side was not saved', (side, cut) => {
    for (const puzzle of sparse(side)) {
      delete puzzle[side];
      const text = cut(frameOf(puzzle, String)).join('\n');
      const records = readRecords(text);
      if (records.some((record) => record.error || record.warnings.length > 0)) continue;
      expect(outcomes(text), text).toEqual([puzzle]);
    }
  });

  test('an 8×8 that has lost two sides is not silently a Sudoku', () => {
    const puzzle = { size: 8, top: [1, 2, 3, 4, 5, 6, 7, 8], left: [1, 2, 3, 4, 5, 6, 7, 8].reverse() };
    const rows = frameOf(puzzle, String).map((row) => row.slice(0, -1));
    expect(parse(rows.slice(0, -1).join('\n')).warnings.join()).toMatch(/8×8 in its frame/);
  });

  test('a smaller frame inside the sheet loses to it, unless its corners are marked', () => {
    const inner = [',,1,2,,', ',2,,,1,', ',1,,,2,', ',,2,1,,'];
    expect(parse([',,,,,', ...inner, ',,,,,'].join('\n'))).toMatchObject({
      puzzles: [{ size: 4 }],
      warnings: expect.arrayContaining([expect.stringMatching(/6 rows and 6 columns.*corners/)]),
    });
    const marked = inner.with(0, ',.,1,2,.,').with(3, ',.,2,1,.,');
    expect(parse([',,,,,', ...marked, ',,,,,'].join('\n')).puzzles).toMatchObject([{ size: 2 }]);
  });
});

describe('a spaced list that ends in a short line', () => {
  test.each(['3 2 2 1 1 2 2 3 3 2 3 1\n1 2 2 4', '0 0 1 2 0 0 3 0 0 0 1 0\n0 1 0 0'])(
    '%j is joined',
    (text) => {
      const { puzzles, warnings } = parse(text);
      expect(puzzles).toEqual(parse(text.replace('\n', ' ')).puzzles);
      expect(warnings.join()).toContain('lines were joined');
    },
  );

  test('gets a warning if the line above is a likely list itself', () => {
    const { puzzles, warnings } = parse('3 2 2 1 1 2 2 3 3 2 3 1 1 2 2 4\n0 1 0 0');
    expect(puzzles).toMatchObject([sample, { size: 1 }]);
    expect(warnings.join()).toContain('join the lines');
  });
});

describe('bad lines among one-line records', () => {
  const json = JSON.stringify(sample);
  const list = '[3,2,2,1,1,2,2,4,3,2,2,1,1,3,2,3]';
  const expectEachLine = (lines) =>
    expect(outcomes(lines.join('\n')), lines.join('\n')).toEqual(
      lines.map((line, at) =>
        [json, list].includes(line) ? sample : expect.stringMatching(`^line ${at + 1}:`),
      ),
    );

  test('a line cut off at any point swallows nothing', () => {
    for (const whole of [JSON.stringify({ id: 'a', ...sample, givens: [[1], [2]] }), list]) {
      for (let length = 2; length < whole.length; length++) {
        for (const good of [json, list]) expectEachLine([good, whole.slice(0, length), good, good, json]);
      }
    }
    for (const cut of ['[[1,2', '[{"size":']) expectEachLine([json, cut, list, cut, json]);
  });

  test.each([
    [['[1,2]', '[3,4,5]']],
    [['[1,2]', '[2,1]']],
    [['1 2 3', '4 5']],
    [['[1]', '[2]', '[1,2,3]']],
    [['{"size":', '[1,2]']],
    [['{"size":', 'garbage']],
  ])('%j are an error each', (bad) => {
    for (const good of [json, list]) expectEachLine([good, ...bad, good]);
    expectEachLine([...bad, json]);
    expectEachLine([json, ...bad]);
  });

  test('JSON may still break its line before a list', () => {
    expect(outcomes(json.replaceAll(':[', ':\n[').replaceAll('],', ']\n,'))).toEqual([sample]);
    expect(outcomes('{"size":2,"givens":[\n[1,0],\n[0,0]\n]}')).toMatchObject([{ size: 2 }]);
    expect(outcomes(`${json}\n[[1,2],\n[2,1]]\n${json}`)).toMatchObject([sample, { size: 2 }, sample]);
  });
});

describe('a dirty cell in a Sudoku from a spreadsheet', () => {
  const sheet = (blank, row, col, dirt) =>
    sudokuRows
      .map((cells) => [...cells].map((cell) => (cell === '.' ? blank : cell)))
      .map((cells, at) => (at === row ? cells.with(col, dirt) : cells))
      .join('\n');

  test.each(['abc', 'n/a', '#N/A', '#REF!', '5?', '4 5', '1/2', '1.5', 'l', 'not sure'])(
    '%s is named',
    (dirt) => {
      for (const blank of ['', '0', '.']) {
        for (let cell = 0; cell < 81; cell++) {
          const [row, col] = [Math.floor(cell / 9), cell % 9];
          const text = sheet(blank, row, col, dirt);
          expect(outcomes(text), text).toEqual([
            expect.stringContaining(`line ${row + 1}: "${dirt}" in r${row + 1}c${col + 1}`),
          ]);
        }
      }
    },
  );

  test('titles and footers on a wide sheet are no rows', () => {
    const frame = frameOf(sample, String).map((row) => `${row},,,`);
    const text = ['Monday,,,,,,,,', ...frame, 'Tuesday,2,,,,,,,', ...frame, 'The end,,,,,,,,'].join('\n');
    expect(outcomes(text)).toEqual([sample, sample]);
  });

  test('a first row that looks like a title is named too', () => {
    const rows = sheet('', 0, 0, '').split('\n').with(0, 'abc,,,,,,,,');
    expect(() => parse(rows.join('\n'))).toThrow(/"abc" in line 1 was taken for a title/);
  });
});

describe('empty fields before the rows of labelled sides', () => {
  const below = SIDES.flatMap((side) => [`${side}:`, sample[side].join()]);
  const beside = SIDES.map((side) => [side, ...sample[side]].join());
  const code = SIDES.flatMap((side) => [`const ${side} = [`, sample[side].join(), '];']);
  const givens = ['givens:', '.,,,', ',1,,', ',,,', ',,,'];

  test.each([',', ';', '\t'])('are a margin if %j stands before the labels too', (gap) => {
    for (const lines of [below, beside]) {
      for (const margin of [',', ',,,']) {
        const sheet = (rows) => rows.map((row) => (margin + row).replaceAll(',', gap)).join('\n');
        expect(parse(sheet(lines))).toMatchObject({ puzzles: [sample], warnings: [] });
        expect(outcomes(sheet([...lines, ...givens]))).toEqual([withGiven]);
      }
    }
  });

  test('are a margin in code too', () => {
    expect(outcomes(code.map((line) => `,${line}`).join('\n'))).toEqual([sample]);
  });

  test.each([
    [2, below.map((line, at) => (at % 2 ? `,${line}` : line))],
    [1, beside.map((line) => line.replace(',', ',,'))],
    [6, [...beside, ...givens.map((line, at) => (at ? `,${line}` : line))]],
  ])('get a warning that names line %i if they may be an indent: %j', (line, lines) => {
    expect(parse(lines.join('\n')).warnings.join()).toContain(`from line ${line} on starts with an empty`);
  });

  test('are blanks if a side starts with a clue, or a header states the size', () => {
    const sides = 'top,,2,,1\nbottom,,,2,\nleft,,,3,\nright,';
    for (const text of [`${sides}1,,,`, `Skyscrapers 4x4\n${sides},,,4`]) {
      expect(parse(text)).toMatchObject({ puzzles: [{ size: 4, top: [0, 2, 0, 1] }], warnings: [] });
    }
  });
});

test('takes no boxes from the number of givens in a row whose blanks are gaps', () => {
  const rows = ['3 │         │ 1', '2 │         │ 2', '3 │ 1     3 │ 2', '1 │         │ 4'];
  const { puzzles, warnings } = parse(['    3 2 2 1', ...rows, '    1 2 2 3'].join('\n'));
  expect(puzzles).toEqual([{ ...sample, givens: digits('0000/0000/1003/0000') }]);
  expect(warnings).toEqual([]);
});

test("starts another puzzle at a side that follows Prolog's counts", () => {
  const text = 'tower(4, T, counts([3,2,2,1],[1,2,2,3],[3,2,3,1],[1,2,2,4])).\ntop: 1 2 3 4';
  expect(outcomes(text)).toEqual([sample, { size: 4, top: [1, 2, 3, 4] }]);
});
