// Texts in the shape of files that people have posted.
import { describe, expect, test } from 'vitest';
import { SIDES } from '../../src/data/puzzle.ts';
import { parseSymbols } from '../../src/formats/symbols.ts';
import {
  format,
  formatWarnings,
  libraryPuzzle,
  parse,
  parseCandidates,
  RecordReader,
  solve,
} from '../../src/index.ts';
import { READING } from '../../src/language/en/errors/reading.ts';
import { digits, lines, outcomes, sample, withGiven } from './support.ts';

const line = '49...83.7.......89..5..7.6..........283.45...5...7.21.7..6...5......21..........3';
const sudokuRows = line.match(/.{9}/g);
const sudoku = { size: 9, box: [3, 3], givens: digits(sudokuRows.join('/')) };
const zeros = line.replaceAll('.', '0');
const frame = lines('  3 2 2 1¶3 . . . . 1¶2 . . . . 2¶3 . . . . 2¶1 . . . . 4¶  1 2 2 3');
const framed = ['*3221*', '3****1', '2****2', '3****2', '1****4', '*1223*'];
const codesOf = (text) => parse(text).codedWarnings?.map(({ code }) => code) ?? [];
const listed = (open, close) => sudoku.givens.map((row) => open + row + close);

describe('wrappers are peeled', () => {
  test.each([
    [
      'a C program',
      `#include <stdio.h>¶¶int grid[9][9] = { /* easy */¶${listed('{', '}').join(',¶')}¶};¶¶int main(void) {¶  return solve(grid);¶}`,
    ],
    ['C#', `int[,] cells = new int[9, 9] {${listed('{', '}').join(',¶')}};`],
    ['a matrix called B', `B = [${listed('', '').join('; ')}];`],
    ['an array called b', `int b[9][9] = {${listed('{', '}').join(',¶')}};`],
    ['a list called s', `const s = [¶${listed('[', ']').join(',¶')}¶];`],
    ['bare braces', `{¶${listed('{', '}').join(',¶')}¶};`],
    ['C strings', `char *rows[] = {${sudokuRows.map((row) => `"${row}"`)}};`],
    ['Rust', `let g = vec![¶${listed('  vec![', '],').join('¶')}¶];`],
    ['OCaml', `let g = [${listed('[', ']').join('|').replace(/[,|]/g, ';')}];;`],
    ['MATLAB, continued', `x = [${listed('', '').join('; ...¶')}];`],
    ['Essence', `letting start be [${listed('[', ']')}]`],
    [
      'MiniZinc',
      `% hard¶n = 3;¶x = array2d(1..9, 1..9, [¶${listed('', ',').join('¶').replaceAll('0', '_')}¶]);`,
    ],
    [
      'Python, with its solution',
      `puzzle = [${listed('[', ']')}]¶solution = ${JSON.stringify(solve(sudoku).grid)}`,
    ],
    ['rows in XML', `<sudoku>¶${sudokuRows.map((row) => `  <row>${row}</row>`).join('¶')}¶</sudoku>`],
    [
      'XML with a solution',
      `<?xml version="1.0"?><s solution="${solve(sudoku).grid.flat().join('')}" p="${zeros}"/>`,
    ],
    ['JSON beside a link', JSON.stringify({ url: 'https://example.org/daily/2024', quiz: zeros })],
    ['JSON under a key', JSON.stringify({ puzzle: sudoku.givens })],
    ['JSON under any key', JSON.stringify({ today: { grids: [{ value: sudoku.givens, level: 'Easy' }] } })],
    ['a comment in Prolog, indented', `%   the one from Monday¶problem(1, [${listed('[', ']')}]).`],
    [
      'a Javadoc comment',
      `/**¶${sudokuRows
        .map(
          (row) =>
            ` * | ${row
              .match(/.../g)
              .map((box) => [...box].join(' '))
              .join(' | ')} |`,
        )
        .join('¶')}¶ */`,
    ],
  ])('%s', (_, text) => {
    expect(parse(lines(text))).toMatchObject({ puzzles: [sudoku], warnings: [] });
  });

  test.each([
    ['Prolog', 'tower(4, T, counts([3,2,2,1],[1,2,2,3],[3,2,3,1],[1,2,2,4])).'],
    ['Prolog facts', 'top([3,2,2,1]).¶bottom([1,2,2,3]).¶left([3,2,3,1]).¶right([1,2,2,4]).'],
    ['MiniZinc', 'n = 4;¶cu = [3,2,2,1]; % above¶cl = [1,2,2,3];¶rl = [3,2,3,1];¶rr = [1,2,2,4];'],
    ['MATLAB', 'top = [3 2 2 1]; bottom = [1 2 2 3];¶left = [3;2;3;1]; right = [1;2;2;4];'],
    ['constants', SIDES.map((side) => `const GIVEN_${side.toUpperCase()} = [${sample[side]}];`).join('¶')],
    ['a frame as strings', `const SKYSCRAPERS_EASY = [${framed.map((row) => `'${row}'`).join(', ')}];`],
    ['a frame as Java strings', `String[] board = {¶${framed.map((row) => `  "${row}"`).join(',¶')}¶};`],
    ['pzprv3 on one line, in quotes', `"${format(sample, 'pzprv3').replaceAll('\n', '/')}"`],
    [
      'Comet',
      'int cu[1..n] = [3,2,2,1];¶int cl[1..n] = [1,2,2,3];¶int rl[1..n] = [3,2,3,1];¶int rr[1..n] = [1,2,2,4];',
    ],
    ['initials', '4¶u3221¶d1223¶l3231¶r1224'],
    ['no inside', 'SIZE:\t4¶¶3\t2\t2\t1\t¶3\t1\t¶2\t2\t¶3\t2\t¶1\t4\t¶1\t2\t2\t3\t'],
    [
      'arrows on the clues',
      '   3↓ 2↓ 2↓ 1↓¶3-> . . . . <-1¶2-> . . . . <-2¶3-> . . . . <-2¶1-> . . . . <-4¶   1↑ 2↑ 2↑ 3↑',
    ],
    ['# for a blank', frame.replaceAll('.', '#')],
    [
      'sides in XML',
      '<p>¶<north>3 2 2 1</north><south>1 2 2 3</south>¶<west>3 2 3 1</west><east>1 2 2 4</east>¶</p>',
    ],
    ['compass keys', '{"size":4,"north":[3,2,2,1],"south":[1,2,2,3],"west":[3,2,3,1],"east":[1,2,2,4]}'],
    [
      'no size',
      '{"n":4,"top_clues":[3,2,2,1],"bottom_clues":[1,2,2,3],"left_clues":[3,2,3,1],"right_clues":[1,2,2,4]}',
    ],
    ['a nested puzzle', JSON.stringify({ size: 4, puzzle: sample })],
    [
      'a data set',
      JSON.stringify({ count: 1, data: { a: { problem: format(sample, 'puzzlekit'), info: '' } } }),
    ],
  ])('%s', (_, text) => {
    expect(parse(lines(text))).toMatchObject({ puzzles: [sample], warnings: [] });
  });

  test.each([
    'List<Integer> SIDE = Arrays.asList(CLUES);',
    'val SIDE = listOf(CLUES)',
    "SIDE = [CLUES]';",
    'SIDE = [CLUES].',
    'SIDE <- c(CLUES)',
    'SIDE = np.array([CLUES])',
    'let SIDE = vec![CLUES];',
    'SIDE := []int{CLUES}',
    'int[] SIDE = new int[]{CLUES};',
  ])('sides as %s', (pattern) => {
    const text = SIDES.map((side) => pattern.replace('SIDE', side).replace('CLUES', sample[side].join(', ')));
    expect(parse(text.join('\n'))).toMatchObject({ puzzles: [sample], warnings: [] });
  });

  test.each(['s', 'var r'])('all the clues may be called %s', (name) => {
    expect(outcomes(`${name} = ${format(sample, 'clockwise')}`)).toEqual([sample]);
  });

  test("MiniZinc's givens may be a constraint", () => {
    const rows = withGiven.givens.map((row) => `${row},`.replaceAll('0', '_'));
    const text = `${SIDES.map((side) => `${side} = [${sample[side]}];`).join('¶')}¶¶% % the givens¶constraint¶  copy(x, array2d(1..4, 1..4,¶[¶${rows.join('¶')}¶]))¶;`;
    expect(parse(lines(text))).toMatchObject({ puzzles: [withGiven], warnings: [] });
  });

  test('what Rush01 prints below its command is no second puzzle', () => {
    const text = '$ ./rush-01 "3 2 2 1 1 2 2 3 3 2 3 1 1 2 2 4"¶2 1 3 4¶3 4 1 2¶1 2 4 3¶4 3 2 1';
    expect(outcomes(lines(text))).toEqual([sample]);
  });

  test.each(['givens', 'predefs'])('in code, %s may stand above the sides', (name) => {
    const sides = SIDES.map((side) => `${side} = [${sample[side]}]`).join('\n');
    const text = `${name} = ${JSON.stringify(withGiven.givens)}\n\n${sides}`;
    expect(parse(text)).toMatchObject({ puzzles: [withGiven], warnings: [] });
  });

  test('an empty frame below its size is no Sudoku', () => {
    expect(outcomes(`7\n${'0 0 0 0 0 0 0 0 0\n'.repeat(9)}`)).toEqual([{ size: 7 }]);
  });

  test('each game of an OpenSudoku file is a record', () => {
    const games = [zeros, zeros.slice(1), zeros].map((data) => `<game data='${data}' time="0" />`);
    const text = ['<opensudoku>', '<created>2009-09-16</created>', ...games, '</opensudoku>'].join('\n');
    expect(outcomes(text)).toEqual([sudoku, expect.stringMatching(/^line 4: .*80 cells/), sudoku]);
  });

  test('a packed frame may have spaces for missing clues', () => {
    const { puzzles } = parse(lines(' 3  1¶3....¶ .1..2¶ ....¶1....4¶  22'));
    expect(puzzles).toEqual([
      { ...withGiven, top: [3, 0, 0, 1], bottom: [0, 2, 2, 0], left: [3, 0, 0, 1], right: [0, 2, 0, 4] },
    ]);
  });

  test('the keys around a nested puzzle go with it', () => {
    const outer = { id: 7, diagonals: true };
    expect(outcomes(JSON.stringify({ ...outer, puzzle: sample }))).toEqual([{ ...sample, ...outer }]);
    expect(() => parse(JSON.stringify({ size: 5, puzzle: sample }))).toThrow(/"size" has one value/);
    expect(outcomes(JSON.stringify(parse(format(sample, 'tblr'))))).toEqual([sample]);
  });
});

describe("a player's work comes along", () => {
  test('from a line of HoDoKu', () => {
    const text = `:0100:3:49.+5${line.slice(4)}:213:::`;
    const { puzzles, progress } = parse(text);
    expect(puzzles).toEqual([sudoku]);
    expect([progress[0].entries[0][3], progress[0].notes[0][2]]).toEqual([5, [1, 6]]);
    expect(parseCandidates(text, sudoku)[0].slice(2, 4)).toEqual([[1, 6], [5]]);
  });

  test('from pencil marks, and from .sdx', () => {
    const cells = sudoku.givens.map((row) => row.map((given) => given || '1234567'));
    const boxed = cells.map((row) => `| ${row.join(' ').replace(/(\S+ ){3}/g, '$&| ')} |`);
    const marks = parse(['.-----.-----.', ...boxed.toSpliced(3, 0, ':-----+-----:'), "'-----'"].join('\n'));
    const sdx = parse(
      cells
        .map((row) => row.join(' '))
        .join('\n')
        .replace('1234567', 'u2'),
    );
    for (const { puzzles, progress, warnings } of [marks, sdx]) {
      expect([puzzles, progress[0].notes[3][0].length]).toEqual([[sudoku], 7]);
      expect(warnings).toEqual([expect.stringContaining('pencil marks')]);
    }
    expect(sdx.progress[0].entries[0][2]).toBe(2);
  });
});

describe('what is not applied is named', () => {
  test.each([
    [`Toroidal Skyscrapers¶${frame}`, 'Toroidal'],
    [`Doppelblock¶${frame}`, 'Doppelblock'],
    [`SudokuP¶${line}`, 'SudokuP'],
    [`Upside Skyscrapers¶${frame}`, 'Upside'],
    [`${frame}¶Anti-knight rules apply`, 'Anti-knight'],
    [`Killer Sudoku¶${line}`, 'killer'],
    [`${line} thermo`, 'thermo'],
    [`<game data="${zeros}">¶<cage/></game>¶<game data="${zeros}"/>`, 'cage'],
    [`<game data="${zeros}">¶<cage/>¶</game>`, 'cage'],
    [`Skyscrapers (1-3)¶${frame}`, '1-3'],
    [`Place the digits 1 to 3¶${frame}`, '1 to 3'],
    [JSON.stringify({ thermo: { puzzle: line } }), 'thermo'],
    [`${format(sample, 'sides')}¶antiknight: true`, 'antiknight'],
    [`Skyscrapers with Mirrors¶${frame}`, 'Mirrors'],
    [`#diagonal variant¶${line}`, 'diagonal'],
    [`# diagonals¶¶# ordinary ones¶${line}`, 'diagonals'],
  ])('%s', (text, word) => {
    const { puzzles, warnings } = parse(lines(text));
    expect(puzzles[0]).toEqual(text.includes(frame) || text.includes('top') ? sample : sudoku);
    expect(warnings).toEqual([expect.stringContaining(`"${word}"`)]);
  });

  test.each([
    'Monday Skyscrapers',
    'Sudoku 12 of 3 May 2024, 10:30',
    '# Hidden Single',
    'Skyscrapers (1-4)',
    'Source: https://example.org/killer',
  ])('the title %s is harmless', (title) => expect(codesOf(`${title}\n${frame}`)).toEqual([]));

  test.each([
    [`Clues were 1 and 2 and 3 and 4¶${frame}`, 'numbers-left-out'],
    [JSON.stringify({ ...sample, known: withGiven.givens }), 'json-key-left-out'],
    [`givens = ${JSON.stringify(digits('00000/20000/00300/00000/00100'))}`, 'frame-or-sudoku'],
    ['p([3,_,2,2],¶[1,2,2,_],¶[3,2,3,1],¶[1,2,2,4]).', 'grid-or-lists'],
    [`The top left cell is a 2¶${frame}`, 'numbers-left-out'],
    [`${frame}¶Anti-knight rules apply`, 'rule-below-puzzle'],
    [JSON.stringify({ ...sudoku, variant: 'killer' }), 'json-key-mentions'],
    [JSON.stringify({ ...sudoku, tags: ['daily', 'killer'] }), 'json-key-mentions'],
    [JSON.stringify({ ...sudoku, notes: 'Anti-king rules apply' }), 'json-key-mentions'],
    [JSON.stringify({ ...sample, mode: 'gaps' }), 'json-key-mentions'],
    [JSON.stringify({ ...sudoku, isX: true }), 'json-key-mentions'],
    [JSON.stringify({ ...sample, range: '1-3' }), 'json-key-mentions'],
    [JSON.stringify({ givens: sudoku.givens }), 'json-without-box'],
    ['1,2,3,4,5,6¶,3,2,2,1,¶3,,,,,1¶2,,,,,2¶3,,,,,2¶1,,,,,4¶,1,2,2,3,', 'numbering-left-out'],
    [
      '1 . | . . | . .¶. | . . . | 2 .¶. . . | . | . .¶. . | . | 5 . .¶. 3 | . . | . .¶. . | . . | . 6',
      'walls-left-out',
    ],
    [`v:¶${format(sample, 'pzprv3')}¶https://pzv.jp/p.html?skyscrapers/4/4/3221`, 'house-rules'],
  ])('%s', (text, code) => {
    expect(parse(lines(text)).puzzles).toHaveLength(1);
    expect(codesOf(lines(text))).toContain(code);
  });

  test.each([0, 1])('a map of regions that counts from %i is neither a puzzle nor an answer', (first) => {
    const layout = sudokuRows.map((_, row) => sudokuRows.map(() => row + first));
    for (const value of [layout, layout.flat().join('')]) {
      const { puzzles, warnings } = parse(JSON.stringify({ value: sudoku.givens, layout: value }));
      expect([puzzles, warnings]).toMatchObject([[sudoku], [expect.stringContaining('"layout"')]]);
    }
  });

  test('a comment that states a rule covers only its group', () => {
    const { puzzles, codedWarnings } = parse(lines(`#diagonal¶${line}¶#horizontal¶${line}`));
    expect(puzzles).toEqual([{ ...sudoku, diagonals: true }, sudoku]);
    expect(codedWarnings.map(({ code }) => code)).toEqual(['comment-as-rule', 'rule-mentioned']);
    const headed = outcomes(lines(`# Sudoku X¶# first¶${line}¶# second¶${line}`));
    expect(headed.map(({ diagonals }) => diagonals)).toEqual([true, true]);
  });

  test('an old pzprv3 file ends in its own address', () => {
    const [file, link] = ['pzprv3', 'puzzlink'].map((name) => format(sample, name));
    expect(outcomes(`${file}\n\n${link}`)).toEqual([sample]);
    expect(outcomes(`${file}\n\n${format(withGiven, 'puzzlink')}`)).toEqual([sample, withGiven]);
  });

  test('an empty 6×6 keeps its size', () => {
    const empty = { size: 6, box: [3, 2] };
    expect(outcomes(format(empty, 'sdk'))).toEqual([empty]);
    expect(outcomes('......\n'.repeat(6))).toEqual([empty]);
  });

  test.each([
    [{ size: 12 }, 'towers', /3 to 9.*12×12/],
    [{ size: 2 }, 'save', /3 to 9/],
    [{ size: 32, box: [8, 4] }, 'solo', /2 to 31/],
  ])('%j in %s will not open', (puzzle, name, warning) => {
    expect(formatWarnings(puzzle, name)).toMatchObject([{ text: expect.stringMatching(warning) }]);
    expect(formatWarnings(name === 'solo' ? sudoku : sample, name)).toEqual([]);
  });
});

describe('keys of a puzzle object', () => {
  test.each([
    [{ size: 4, north: [1, 2, 2, 3] }, /"north".*"top"/],
    [{ size: 4, north: '1223' }, /"north"/],
    [{ ...sample, options: { diagonals: true } }, /"options"/],
    [{ size: 4, puzzle: sample }, /"puzzle" seems to hold/],
    [{ size: 9, puzzle: line }, /"puzzle" seems to hold/],
    [{ size: 4, anything: [1, 2, 2, 3] }, /"anything" seems to hold/],
    [{ ...sample, initial_grid: withGiven.givens }, /"initial_grid"/],
    [{ size: 9, clues: sudoku.givens }, /"clues".*"givens"/],
    [{ ...sample, antiknight: true }, /"antiknight"/],
    [{ ...sudoku, disjointgroups: true }, /"disjointgroups"/],
    [{ ...sample, isToroidal: true }, /"isToroidal"/],
    [{ ...sample, thermos: [[0, 1]] }, /"thermos"/],
    [{ ...sample, variant: 'Anti-King' }, /"anti king" in "variant"/],
    [{ ...sample, constraints: { nonconsecutive: true } }, /"nonconsecutive" in/],
  ])('%j is refused', (puzzle, message) => {
    expect(() => solve(puzzle)).toThrow(message);
  });

  test('harmless ones pass', () => {
    const grid = digits('2134/3412/1243/4321');
    const others = {
      title: 'Monday',
      answer: grid,
      solved_grid: grid,
      tags: ['daily', 'x'],
      n: 4,
      clue_count: 16,
    };
    const puzzle = { ...sample, ...others, hints: ['look left'], antiknight: false, arrows: [] };
    expect(solve(puzzle).grid).toEqual(grid);
    expect(parse(JSON.stringify(puzzle))).toMatchObject({ puzzles: [puzzle], warnings: [] });
  });
});

describe('a grid with unusual blanks', () => {
  const rows = sudoku.givens.map((row) => row.map((cell) => cell || ' '));
  const hashed = (text) => text.replaceAll('.', '#');
  const boxed = (gap, bar) =>
    rows
      .map((row) => bar + [0, 3, 6].map((at) => row.slice(at, at + 3).join(gap)).join(bar) + bar)
      .join('\n');

  test.each([
    ['# in the strings of C', `char *input =\n${sudokuRows.map((row) => `"${hashed(row)}"`).join('\n')};`],
    ['# in one string', `EASY = "${hashed(line)}"`],
    ['empty strings', JSON.stringify(rows).replaceAll(' ', '')],
    ['undefined', `const g = ${JSON.stringify(rows).replaceAll('" "', 'undefined')};`],
    ['spaces between tight bars', boxed(' ', '|')],
    ['spaces between wide bars', boxed(' ', ' | ')],
    ['_ before a call', `?- Rows = ${JSON.stringify(rows).replaceAll('" "', '_')}, sudoku(Rows).`],
    [
      'a comment of Essence below',
      `letting fixed be ${JSON.stringify(sudoku.givens)}\n$ [[1,2,3],\n$ [4,5,6]]`,
    ],
    [
      'empty fields among R1 and C1',
      [',C1,C2,C3,C4,C5,C6,C7,C8,C9', ...rows.map((row, at) => `R${at + 1},${row}`)]
        .join('\n')
        .replaceAll(' ', ''),
    ],
  ])('%s', (_, text) => expect(outcomes(text)).toEqual([sudoku]));

  test.each([
    ['[0 0 4 0; 2 0 0 1; 3 0 0 4; 0 2 0 0]', 4],
    [JSON.stringify(digits('00000/40002/00400/00004/00000')), 5],
    [JSON.stringify(digits('00000/00000/00000/00000/00000')), 5],
  ])('%s is no frame, though its corners are blank', (text, size) => {
    expect(parse(text).puzzles).toMatchObject([{ size }]);
  });
});

describe('what cannot be read gets one error', () => {
  const many = (line) => Array.from({ length: 300 }, (_, at) => line(at)).join('\n');

  test.each([
    ['source code', `import os\n${many((at) => `x${at} = [${at}, 1]\nprint(x${at})`)}`],
    ['ordinary text', many((at) => `The story goes on, on page ${at}.`)],
  ])('also %s around a puzzle', (kind, text) => {
    const [error, ...puzzles] = outcomes(`${text}\n\n${line}\n\n${text}`);
    expect([error, puzzles]).toEqual([expect.stringContaining(`${kind}, and not all of it`), [sudoku]]);
  });

  test('a bad record before the first sign of a program keeps its own error', () => {
    expect(outcomes(`${line}\n[1,2]\n${line}\nimport os\n[1,2]\n[1,2,3]\n`)).toEqual([
      sudoku,
      expect.stringMatching(/^line 2: 2 clues/),
      sudoku,
      expect.stringMatching(/^line 5: this seems to be source code/),
    ]);
  });

  test.each([
    ['XML', `<board>\n${many((at) => `<clue index="${at}" value="2"/>`)}\n</board>`, /seems to be XML/],
    [
      'cells as objects',
      JSON.stringify([...line].map((cell) => ({ value: Number(cell) || null }))),
      /seems to be JSON/,
    ],
    ['a program', `import os\n${many((at) => `x${at} = [${at}, 1]\nprint(x${at})`)}`, /source code/],
    [
      'XML inside JSON',
      JSON.stringify(['<board>\n<row/>\n</board>']),
      /^line 1: this seems to be XML, [^:]*$/,
    ],
    ['a frame that is commented out', frame.replace(/^/gm, '// '), /empty but for comments/],
    ['a row, a column and a height on each line', `B = [${'1 2 3\n'.repeat(27)}];`, /27 rows of 3/],
    [
      'an unknown list among sides',
      'top = [3,2,2,1]\nextra = [\n1,2,2,3]',
      /^line 2: .*does not start with top/,
    ],
    ['a long text', many((at) => `The story goes on, on page ${at}.`), /ordinary text/],
    ['a short text', 'Dear reader,\n\nthe story goes on.\n'.repeat(6), /seems to be ordinary text/],
    ['a few words', 'Dear reader,\nthe story goes on.', /^line 1: "Dear reader" is not a puzzle/],
    ['a matrix of other values', `m = [${'[Just 4, Nothing, Just 1],\n'.repeat(9)}]`, /"\[Just 4/],
    ['an open list with a byte-order mark', 'a = [\n  \ufeff[5, 3\n', /^line 2: .*never closed/],
    ['sides inside "clues"', JSON.stringify({ size: 4, clues: { top: sample.top } }), /out of it/],
    ['a misspelt label before a tab', 'top: 3 2 2 1\nrihgt:\t1224', /^line 2: .*does not start with top/],
    ['measurements', many((at) => `${at},7,9\n`), /table of numbers/],
    [
      'an endless table',
      '1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20,21,22,23,24,25,26,27,28,29,30,31,32,33,34,35\n'.repeat(
        1500,
      ),
      /up to line 1000/,
    ],
    ['open brackets', '['.repeat(1_000_000), /limit of 64/],
    ['a picture', '\ufffdPNG\r\n\x1a\n\0\0', /a picture/],
    ['a link of SudokuPad', `https://sudokupad.app/scl${'7VNNT8JAEL33'.repeat(24)}`, /SudokuPad's own/],
    ['an unknown link', `https://example.org/play?q=${'7VNNT8JAEL33'.repeat(24)}`, /address.*does not hold/],
    ['a short link', 'https://tinyurl.com/abcd1234', /short link/],
    ['constraints by cell', '.~R1C3_3~R1C6_7.Skyscraper~C1~4~2', /cell by cell/],
    ['four lists in no known order', '[[2,2,1,2,4],[4,2,3,2,1],[3,1,2,2,4],[3,3,2,2,1]]', /four sides/],
    ['sides in another language', 'G;0;2;0;0;0\nD;0;0;0;3;0\nL;4;4;0;3;0\nP;0;2;0;0;2', /four sides/],
    [
      "a spreadsheet's error",
      lines('Monday,,,,,¶.,,#DIV/0!,,1,.¶3,,,,,¶,,,,,2¶,,,,,¶,,,,,¶.,,,2,,.'),
      /^line 2: "#DIV\/0!"/,
    ],
    ['the same among spaces', frame.replace('2 2 3', '2 #REF! 3'), /^line 6: "#REF!"/],
    ['signs between cells', lines('. . . .¶. . > . .¶. . . .¶1 . . .'), /^line \d/],
  ])('%s', (_, text, message) => {
    expect(outcomes(text).filter((found) => typeof found === 'string')).toEqual([
      expect.stringMatching(message),
    ]);
  });
});

describe("the app's own links", () => {
  test.each([
    'https://example.org/?puzzle=734',
    'http://localhost:4173/app/#/solver?puzzle=734',
    '?puzzle=734',
  ])('%s is a puzzle of the collection', (link) => {
    expect(parse(link).puzzles).toEqual([{ id: 734, ...libraryPuzzle(734) }]);
    expect(new RecordReader().push(`${link}\n`)).toMatchObject([{ puzzle: libraryPuzzle(734) }]);
  });

  test('a text need not be encoded, and a number must be ours', () => {
    expect(parse(`https://example.org/?puzzle=${JSON.stringify(sample)}`).puzzles).toEqual([sample]);
    expect(() => parse('https://example.org/?puzzle=9999')).toThrow(/3,?000/);
    expect(() => parse('https://example.org/show.php?puzzle=12')).toThrow(/does not hold a puzzle/);
  });
});

test('errors have codes and facts, and no sentence names a flag', () => {
  expect(() => parse(frame.replace('2 . . . . 2', '2 . . . 2'))).toThrow(
    expect.objectContaining({ code: 'row-width', facts: { count: 5, width: 6, line: 3 } }),
  );
  expect(parse(format(sample, 'tblr')).warnings[0]).toMatch(/use the order clockwise or the order trbl/);
  expect(Object.values(READING).join()).not.toMatch(/--[a-z]/);
});

test.each([
  ['1-4', '1 2 3 4'],
  ['9–12', '9 10 11 12'],
  ['8-9A-B', '8 9 A B'],
  ['1-2, a-b', '1 2 a b'],
  ['1, 2, 3, 4,', '1 2 3 4'],
  ['a, b', 'a b'],
  ['a,b', 'a , b'],
])('the symbols %s', (text, symbols) => {
  expect(parseSymbols(text)).toEqual(symbols.split(' '));
});
