import { describe, expect, test } from 'vitest';
import { readRecords } from '../../src/formats/reader.ts';
import { parse } from '../../src/index.ts';
import { Random } from '../../src/model/random.ts';
import { anyPuzzle, digits, lines, outcomes, sample, sudoku, sudokuRows, withGiven } from './support.ts';

describe('frames', () => {
  const frameOf = (puzzle, blank) => {
    const side = (name) => puzzle[name] ?? new Array(puzzle.size).fill(0);
    const rows = side('left').map((clue, row) => [
      clue,
      ...(puzzle.givens?.[row] ?? side('none')),
      side('right')[row],
    ]);
    return [[0, ...side('top'), 0], ...rows, [0, ...side('bottom'), 0]].map((row) =>
      row.map((value) => String(value || blank)),
    );
  };
  const joined = (blank, gap) => (puzzle) => frameOf(puzzle, blank).map((row) => row.join(gap));
  const drawn = (blank, bar, ruler) => (puzzle) => {
    const [top, ...rows] = frameOf(puzzle, blank).map((row) => row.map((cell) => cell.padStart(2)));
    const clues = (row) => `     ${row.slice(1, -1).join('   ')}`;
    const bottom = rows.pop();
    const rule = `   ${ruler[0]}${(ruler[1].repeat(4) + ruler[0]).repeat(puzzle.size)}`;
    return [clues(top), ...rows.flatMap((row) => [rule, row.join(` ${bar} `)]), rule, clues(bottom)];
  };
  const layouts = {
    dots: joined('.', ' '),
    dashes: joined('-', '  '),
    underscores: joined('_', ' '),
    zeros: joined('0', ' '),
    'zeros and commas': joined('0', ', '),
    commas: joined('', ','),
    semicolons: joined('', ';'),
    tabs: joined('', '\t'),
    'quoted fields': (puzzle) => joined('', '","')(puzzle).map((row) => `"${row}"`),
    'no corners': (puzzle) =>
      joined('.', ' ')(puzzle).map((row, at) => (at % (puzzle.size + 1) ? row : row.slice(2, -2))),
    Markdown: (puzzle) =>
      joined(
        ' ',
        ' | ',
      )(puzzle)
        .map((row) => `| ${row} |`)
        .toSpliced(1, 0, '|---'.repeat(puzzle.size + 2)),
    'box drawing': drawn(' ', '│', '┼─'),
    'ASCII boxes': drawn('.', '|', '+-'),
    'ASCII boxes with gaps': drawn(' ', '|', '+-'),
  };
  const puzzles = (seed, count) => {
    const random = new Random(seed);
    return Array.from({ length: count }, () =>
      anyPuzzle({ size: 4 + random.below(9) }, random, random.pick([30, 60, 100]), random.pick([0, 10, 30])),
    );
  };

  test.each(Object.entries(layouts))('%s', (name, layout) => {
    for (const puzzle of puzzles(name, 60)) {
      const text = layout(puzzle).join('\n');
      expect(outcomes(text), text).toEqual([puzzle]);
    }
  });

  const margins = {
    'an empty first row and column': (rows) =>
      [rows[0].replace(/[^,]/g, ''), ...rows].map((row) => `,${row}`),
    'empty rows above and below': (rows) => [',,,', ...rows, ',,,', ',,,'],
    'trailing commas': (rows) => rows.map((row) => `${row},,`),
    'trimmed rows': (rows) => rows.map((row) => row.replace(/,+$/, '')),
    'a margin below and on the right': (rows) => [...rows, ',,,'].map((row) => `${row},`),
  };

  test.each(Object.entries(margins))(
    'a sheet with %s is read right, or says that it guessed',
    (name, change) => {
      let right = 0;
      for (const puzzle of puzzles(name, 150)) {
        const text = change(layouts.commas(puzzle)).join('\n');
        const records = readRecords(text);
        if (JSON.stringify(records.map((record) => record.puzzle)) === JSON.stringify([puzzle])) right++;
        else
          expect(
            records.some((record) => record.error || record.warnings.length > 0),
            text,
          ).toBe(true);
      }
      expect(right).toBeGreaterThan(75);
    },
  );

  test.each(Object.entries(layouts))(
    'with %s, a lost row is never passed over in silence',
    (name, layout) => {
      const random = new Random(name);
      for (const puzzle of puzzles(name, 30)) {
        const rows = layout(puzzle);
        const lost = random.pick([...rows.keys()].filter((at) => /[1-9]/.test(rows[at])));
        const text = rows.toSpliced(lost, 1).join('\n');
        expect(
          readRecords(text).some((record) => record.error || record.warnings.length > 0),
          text,
        ).toBe(true);
      }
    },
  );

  test.each([
    ['packed', ' 3221¶3....1¶2.1..2¶3....2¶1....4¶ 1223'],
    [
      'the size on a first line',
      '4¶  3 2 2 1¶3 . . . . 1¶2 . 1 . . 2¶3 . . . . 2¶1 . . . . 4¶  1 2 2 3¶(c) The Times',
    ],
    [
      'gaps, as Towers copies it',
      '   3 2 2 1¶¶3           1¶2    1      2¶3           2¶1           4¶¶   1 2 2 3',
    ],
    [
      'gaps in a box',
      '    3 2 2 1¶  +---------+¶3 |         | 1¶2 |   1     | 2¶3 |         | 2¶1 |         | 4¶  +---------+¶    1 2 2 3',
    ],
    [
      'arrows',
      '    3 2 2 1¶    v v v v¶3 > . . . . < 1¶2 > . 1 . . < 2¶3 > . . . . < 2¶1 > . . . . < 4¶    ^ ^ ^ ^¶    1 2 2 3',
    ],
    [
      'brackets as cells',
      '   3  2  2  1¶3 [ ][ ][ ][ ] 1¶2 [ ][1][ ][ ] 2¶3 [ ][ ][ ][ ] 2¶1 [ ][ ][ ][ ] 4¶   1  2  2  3',
    ],
    ['column letters', 'A,B,C,D,E,F¶,3,2,2,1,¶3,,,,,1¶2,,1,,,2¶3,,,,,2¶1,,,,,4¶,1,2,2,3,'],
    [
      'YAML',
      'size: 4¶top: [3,2,2,1]¶bottom: [1,2,2,3]¶left: [3,2,3,1]¶right: [1,2,2,4]¶givens:¶  - [0,0,0,0]¶  - [0,1,0,0]¶  - [0,0,0,0]¶  - [0,0,0,0]',
    ],
    ['marked corners', '# 3 2 2 1 #¶3 . . . . 1¶2 . 1 . . 2¶3 . . . . 2¶1 . . . . 4¶# 1 2 2 3 #'],
    [
      'a data frame',
      ',0,1,2,3,4,5¶0,,3.0,2.0,2.0,1.0,¶1,3.0,,,,,1.0¶2,2.0,,1.0,,,2.0¶3,3.0,,,,,2.0¶4,1.0,,,,,4.0¶5,,1.0,2.0,2.0,3.0,',
    ],
    [
      'labels',
      'RIGHT: 1 2 2 4¶Top: 3,2,2,1¶left = [3, 2, 3, 1]¶bottom (left to right): 1 2 2 3¶¶. . . .¶. 1 . .¶. . . .¶. . . .',
    ],
    ['labels on one line', 'top 3221, bottom 1223, left 3231, right 1224, givens 0000 / 0100 / 0000 / 0000'],
    [
      'labels in a sheet',
      'T:,3,2,2,1¶B:,1,2,2,3¶L:,3,2,3,1¶R:,1,2,2,4¶Givens,,,,¶0,0,0,0¶0,1,0,0¶0,0,0,0¶0,0,0,0',
    ],
  ])('%s', (_, text) => {
    expect(outcomes(lines(text))).toEqual([withGiven]);
  });

  test('a side without clues may be left out', () => {
    const { right, bottom, ...rest } = sample;
    expect(outcomes(lines('  3 2 2 1¶3 . . . .¶2 . . . .¶3 . . . .¶1 . . . .¶  1 2 2 3'))).toEqual([
      { ...rest, bottom },
    ]);
    expect(outcomes(lines(',3,2,2,1,¶3,,,,,1¶2,,,,,2¶3,,,,,2¶1,,,,,4'))).toEqual([{ ...rest, right }]);
    expect(outcomes(lines(',3,2,2,1¶3,,,,¶2,,,,¶3,,,,¶1,,,,'))).toEqual([rest]);
  });

  test.each([
    ['. 3 2 2 5 .¶3 . . . . 1¶2 . . . . 2¶3 . . . . 2¶1 . . . . 4¶. 1 2 2 3 .', /top clue 4 is 5/],
    ['. 3 2 2 1 .¶3 . . . . 1¶2 . l . . 2¶3 . . . . 2¶1 . . . . 4¶. 1 2 2 3 .', /line 3: "l" in r2c2/],
    ['  3 2 2 1¶3 . . . . 1¶2 . . . 2¶3 . . . . 2¶1 . . . . 4¶  1 2 2 3', /line 3: .*one cell short/],
    [',3,2,2,1,¶3,,,,,1¶2,,,,2¶3,,,,,2¶1,,,,,4¶,1,2,2,3,', /line 3: .*one cell short/],
    ['. 3 2 2 1 .¶3 . . . . 1¶2 . x . . 2¶3 . . . . 2¶1 . . . . 4¶. 1 2 2 3 .', /x marks a park/],
    ['Skyscrapers 5x5¶ 3221¶3....1¶2....2¶3....2¶1....4¶ 1223', /4×4, but line 1 says 5×5/],
    ['top,about 3,2,2,1¶bottom,1,2,2,3¶left,3,2,3,1', /line 1: top/],
    [',n/a,1,2,4,¶3,,,,,1¶2,,,,,2¶3,,,,,2¶1,,,,,4¶,1,2,2,3,', /line 1: "n.a" is not a clue/],
    ['top: 3 2 2 1¶botom: 1 2 2 3', /line 2: "botom/],
    ['top: 3 2 2 1¶r2c2 = 1', /line 2: givens are not read cell by cell/],
    ['top: 3 2 2 1¶the given in row 2, column 2 is 1', /line 2/],
    ['tpo: 3 2 2 1¶bottom: 1 2 2 3', /line 1: "tpo/],
    ['top: 3 2 2 1¶bottom (right to left): 1 2 4 2', /line 2/],
    ['top: 2 1 2¶bottom: 1 2 2 3¶left: 3 2 3 1', /line 1: top has 3 clues/],
    ['top: 3 2 2 1¶left: 3 2 3 1¶left: 1 2 2 4', /line 3: the left side is given twice/],
    ['1 2 3 4 5¶1 2 3 4 5¶1 2 3 4 5¶1 2 3 4 5', /four sides.*their order/],
    ['4 5 4¶- - - - -¶- - - - -¶- - - - -¶- - - - -', /must be square/],
  ])('refuses %s', (text, message) => {
    expect(() => parse(lines(text))).toThrow(message);
  });
});

describe('headers', () => {
  const frame = lines(' 1...¶.....1¶......¶......¶......¶ ....');
  const clues = { size: 4, top: [1, 0, 0, 0], right: [1, 0, 0, 0] };

  test.each([
    ['Skyscrapers 4×4 with one park and diagonals', { parks: 1, diagonals: true }],
    ['# parks: 2', { parks: 2 }],
    ['SUMS;;;;;', { sums: true }],
    ['diagonals: no', {}],
    ['Skyscraper Sudoku', { box: [2, 2] }],
    ['symbols: A, B, C, D', { symbols: [...'ABCD'] }],
  ])('%s', (header, rules) => {
    expect(parse(`${header}\n${frame}`)).toMatchObject({ warnings: [] });
    expect(outcomes(`${header}\n${frame}`)).toEqual([{ ...clues, ...rules }]);
  });

  test('a title changes no rule, but one that mentions a rule is pointed out', () => {
    expect(parse(`Central Park\n${frame}`)).toMatchObject({
      puzzles: [clues],
      warnings: [expect.stringMatching(/"park"/)],
    });
  });

  test("one puzzle's header does not reach the next", () => {
    expect(outcomes(`Skyscrapers 4x4, sums\n${frame}\n\n${frame}`)).toEqual([
      { ...clues, sums: true },
      clues,
    ]);
  });

  test('rules below the last puzzle are not dropped', () => {
    expect(() => parse(`${frame}\ndiagonals`)).toThrow(/line 7: no puzzle follows this header/);
  });
});

describe('Sudoku', () => {
  const banded = (row, ruler) =>
    sudokuRows.flatMap((cells, at) => [...(at && at % 3 === 0 ? [ruler] : []), row(cells)]);
  const boxes = (cells) => cells.match(/.../g);

  test.each([
    ['a rating', [`${sudokuRows.join('')}\t2.6 ED=1.2/1.2`]],
    ['a number before', [`17,${sudokuRows.join('').replaceAll('.', '0')},easy`]],
    ['a header with digits', ['#A 1234', 'Grid 01', ...sudokuRows]],
    ['sections', ['[Puzzle]', ...sudokuRows, '[State]', ...sudokuRows.with(4, '9........')]],
    ...['X', '*', '0', '-', '_'].map((blank) => [
      `${blank} for blanks`,
      sudokuRows.map((row) => row.replaceAll('.', blank)),
    ]),
    ['rulers', banded((cells) => boxes(cells).join('|'), '---+---+---')],
    [
      'walls',
      [
        '*-----------*',
        ...banded((cells) => `|${boxes(cells).join('|')}|`, '|---+---+---|'),
        '*-----------*',
      ],
    ],
    ['spaced bands', banded((cells) => boxes(cells).join(' '), '')],
    ['empty fields', sudokuRows.map((row) => [...row].join(',').replaceAll('.', ''))],
    ['JSON rows', [JSON.stringify(sudoku.givens)]],
    [
      'JSON strings',
      [
        `board = ${JSON.stringify(
          sudokuRows.map((row) => [...row]),
          null,
          1,
        )}`,
      ],
    ],
    ['81 numbers', [sudoku.givens.flat().join(', ')]],
    ['two halves', [sudokuRows.join('').replace(/.{40}/, '$& ')]],
    ['slashes', [sudokuRows.join('/')]],
  ])('%s', (_, rows) => {
    expect(parse(rows.join('\n'))).toMatchObject({ warnings: [] });
    expect(outcomes(rows.join('\n'))).toEqual([sudoku]);
  });

  test('coordinates are not clues', () => {
    const rows = banded(
      (cells) =>
        `| ${boxes(cells)
          .map((box) => [...box].join(' '))
          .join(' | ')} |`,
      '-----',
    );
    let row = 0;
    const numbered = rows.map((text) => (text[0] === '|' ? `${++row} ${text}` : text));
    expect(outcomes(['    1 2 3   4 5 6   7 8 9', ...numbered, '-----'].join('\n'))).toEqual([sudoku]);
  });

  test('rulers show that blank corners are not those of a frame', () => {
    const text = lines(
      '. . . | . . .¶. 1 . | . . .¶------+------¶. . . | . 2 .¶. . . | . . .¶------+------¶. . 3 | . . .¶. . . | . . .',
    );
    expect(parse(text)).toMatchObject({ puzzles: [{ size: 6, box: [3, 2] }], warnings: [] });
  });

  const large = (alphabet, blank, heights) =>
    [...heights.map((height) => alphabet[height - 1]), ...blank.repeat(256 - heights.length)].join('');

  test.each([
    ['123456789ABCDEFG', '.'],
    ['123456789ABCDEFG', '0'],
    ['0123456789ABCDEF', '.'],
    ['ABCDEFGHIJKLMNOP', '.'],
  ])('the alphabet %s with %s is inferred', (alphabet, blank) => {
    const line = large(alphabet, blank, [1, 12, 16]);
    for (const text of [line, line.toLowerCase(), line.match(/.{16}/g).join('\n')]) {
      const [puzzle] = parse(text).puzzles;
      expect(puzzle).toMatchObject({ box: [4, 4], symbols: [...alphabet] });
      expect(puzzle.givens[0].slice(0, 4)).toEqual([1, 12, 16, 0]);
    }
  });

  test('an alphabet that cannot be told is asked for', () => {
    const line = large('123456789ABCDEFG', '.', [1, 12, 15]);
    expect(() => parse(line)).toThrow('the symbols 1-9A-G or the symbols 0-9A-F');
    expect(parse(line, { symbols: '0-9A-F' }).puzzles[0].givens[0].slice(0, 3)).toEqual([2, 13, 16]);
  });

  test('symbols are counted as people see them', () => {
    const [puzzle] = parse('🍎..e\u0301\n.👨‍👩‍👧..\n....\n🍐...', { symbols: '🍎🍐👨‍👩‍👧é' }).puzzles;
    expect(puzzle.givens).toEqual(digits('1004/0300/0000/2000'));
  });
});

describe('where forms collide', () => {
  test('16 numbers are a clue list', () => {
    const text = '1 0 0 0 0 0 3 0 0 4 0 0 0 0 0 2';
    expect(parse(text)).toMatchObject({
      format: 'tblr',
      warnings: expect.arrayContaining([expect.stringMatching(/the format sudoku/)]),
    });
    expect(parse(text, { format: 'sudoku' }).puzzles).toEqual([
      { size: 4, box: [2, 2], givens: digits('1000/0030/0400/0002') },
    ]);
  });

  test('n lines of n numbers are one grid', () => {
    const sides = lines('3 2 2 1¶1 2 2 3¶3 2 3 1¶1 2 2 4');
    expect(parse(sides)).toMatchObject({ puzzles: [{ givens: digits('3221/1223/3231/1224') }] });
    expect(parse(sides).warnings.join()).toMatch(/one grid.*their order/);
    expect(outcomes(sides, { order: 'tblr' })).toEqual([sample]);
    const list = `${sides.replaceAll('\n', ' ')}\n`;
    expect(parse(list.repeat(16))).toMatchObject({
      puzzles: [{ size: 16 }],
      warnings: [expect.stringMatching(/16 clue lists/)],
    });
    expect(outcomes(list.repeat(16), { order: 'tblr' })).toEqual(new Array(16).fill(sample));
    for (const count of [2, 4, 15, 17, 18, 32, 296])
      expect(outcomes(list.repeat(count))).toEqual(new Array(count).fill(sample));
  });

  test('lists of several sizes, or with a bad one, are never a grid', () => {
    const [four, five] = ['1 '.repeat(16), '1 '.repeat(20)];
    const sizes = (rows) => outcomes(rows.join('\n')).map((found) => found.size ?? 'error');
    expect(sizes([four, ...new Array(19).fill(five)])).toEqual([4, ...new Array(19).fill(5)]);
    expect(sizes([...new Array(15).fill(four), '1 1 1'])).toEqual([...new Array(15).fill(4), 'error']);
  });

  test('a 9×9 block with blank corners and nothing above 7 is a 7×7 frame', () => {
    const text = sudokuRows.with(0, '.5..8....').join('\n').replace(/[89]/g, '.');
    expect(parse(text)).toMatchObject({
      puzzles: [{ size: 7 }],
      warnings: [expect.stringMatching(/the format sudoku/)],
    });
    expect(parse(text, { format: 'sudoku' })).toMatchObject({
      puzzles: [{ size: 9, box: [3, 3] }],
      warnings: [],
    });
  });
});
