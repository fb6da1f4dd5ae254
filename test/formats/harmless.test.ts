// Titles, names and keys that look like part of a puzzle, and are none.
import { describe, expect, test } from 'vitest';
import { format, parse, parseGrid, solve } from '../../src/index.ts';
import { digits, outcomes, sample, sudoku, sudokuRows, withGiven } from './support.ts';

const list = format(sample, 'clockwise');
const frame = ['. 3 2 2 1 .', '3 . . . . 1', '2 . . . . 2', '3 . . . . 2', '1 . . . . 4', '. 1 2 2 3 .'].join(
  '\n',
);
const sides = 'top: 3 2 2 1\nbottom: 1 2 2 3\nleft: 3 2 3 1\nright: 1 2 2 4';
const givens = '. . . .\n. 1 . .\n. . . .\n. . . .';

describe('titles', () => {
  test.each([
    'Board:',
    'Initial board:',
    'Board 1 of 10',
    'Below:',
    'Lower 6',
    'S-001',
    'B101',
    'Puzzle 3 - mixed',
    'Hidden',
    'R2024',
    'W12.3',
    ',,R2024,,,',
    'Links: 1 2',
    '# # #',
  ])('%s changes no puzzle', (title) => {
    for (const text of [list, frame, frame.replaceAll('.', '').replaceAll(' ', ',')])
      expect(outcomes(`${title}\n${text}`)).toEqual([sample]);
    expect(outcomes(`${title}\n${sudokuRows.join('\n')}`)).toEqual([sudoku]);
  });

  test.each(['R2024', 'N1234', 'W12.3', 'B101', 'Nord 2024'])(
    '%s is a title wherever it stands alone',
    (title) => {
      for (const text of [list, frame, sides]) {
        expect(outcomes(`${title}\n${text}`)).toEqual([sample]);
        expect(outcomes(`${text}\n${title}`)).toEqual([sample]);
        expect(outcomes(`${title}\n\n${text}\n\n${title}\n\n${text}`)).toEqual([sample, sample]);
      }
    },
  );

  test.each(['Monday', 'Cages:', 'R2024'])('a sheet below %s keeps its empty first row', (title) => {
    const sheet = ['\t\t\t\t', '\t\t\t\t1', '\t\t\t\t3', '\t\t\t\t', '\t\t\t\t'];
    expect(outcomes([title, ...sheet].join('\n'))).toEqual([{ size: 3, right: [1, 3, 0] }]);
  });

  test('such lines are sides beside each other, and one in words is not lost in silence', () => {
    expect(outcomes('U3221\nD1223\nL3231\nR1224')).toEqual([sample]);
    expect(outcomes('Nord 3221\n\nSüd 1223\n\nWesten 3231\n\nOsten 1224')).toEqual([sample]);
    expect(outcomes('Oben 3221\nUnten 1 2 2 3\nLinks: 3231\nRechts 1224')).toEqual([sample]);
    expect(outcomes('S001\nu3221\nd1223\nl3231\nr1224')).toEqual([sample]);
    expect(outcomes('u3221\nd....\nl3231\nr....')).toEqual([{ size: 4, top: sample.top, left: sample.left }]);
    expect(outcomes('Oben 3221\nUnten 1223\nLinks 3231\nRechts 1224\n'.repeat(40))).toEqual(
      new Array(40).fill(sample),
    );
    expect(outcomes(`${frame}\nR2024\n\nR2025\n${frame}`)).toEqual([sample, sample]);
    expect(outcomes('D...\n..A.\n.B..\n...C')).toMatchObject([
      { size: 4, givens: digits('4000/0010/0200/0003') },
    ]);
    expect(parse(`Oben 3221\n${frame}`).warnings).toEqual([expect.stringContaining('line 1')]);
  });

  test('an unknown adjective is suspect in a title, but not in a sentence', () => {
    const warningsFor = (title) => parse(`${title}\n${frame}`).warnings;
    expect(warningsFor('Inside skyscrapers 4x4')).toEqual([expect.stringContaining('"Inside"')]);
    expect(warningsFor('Taller skyscrapers hide the rest.')).toEqual([]);
    expect(warningsFor('Daily skyscrapers')).toEqual([]);
  });

  test.each(['Cages', 'Regions', 'Signs', 'Parity'])('"%s:" above the first puzzle is a title', (name) => {
    const packed = sudokuRows.join('\n').replaceAll('.', '0');
    for (const text of [frame, list, sides, packed, sudokuRows.join('')]) {
      for (const heading of [`${name}:\n`, `\nMonday\n\n${name}:\n\n`]) {
        const { puzzles, warnings } = parse(heading + text);
        expect(puzzles).toEqual(outcomes(text));
        expect(warnings).toContainEqual(expect.stringContaining(`mentions "${name.toLowerCase()}"`));
      }
    }
  });

  test.each([
    `regions:\n\n1 1 2 2\n1 1 2 2\n3 3 4 4\n3 3 4 4\n\n${frame}`,
    `signs:\nr1c1<r1c2\n${frame}`,
    `${list}\ncages:`,
    `${list}\n\nregions:\nAABB\nAABB\nCCDD\nCCDD`,
    `${sudokuRows.join('')}\nregions:\n${'111222333'.repeat(9)}`,
  ])('a section without a grid is no title: %j', (text) => {
    expect(() => parse(text)).toThrow('this section belongs right below');
  });

  test('"Regions: 3x3" gives no size, and "no parks" states no rule', () => {
    expect(outcomes(`Regions: 3x3\n${sudokuRows.join('\n')}`)).toEqual([sudoku]);
    expect(parse(`# no parks\n${frame}\n\n${frame}`).warnings).toEqual([]);
  });

  test('a frame is no Latin square, whatever its title', () => {
    const sparse = { size: 4, top: [0, 0, 1, 2], left: [0, 0, 1, 0] };
    expect(outcomes('Latin square\n.,,,1,2,.\n,,,,,\n,,,,,\n1,,,,,\n,,,,,\n.,,,,,.')).toEqual([sparse]);
    expect(outcomes('Latin square\n. . .\n. 1 .\n. . .')).toMatchObject([{ size: 3 }]);
    expect(outcomes(`Latin square\n${frame}`)).toEqual([sample]);
    expect(outcomes(`Latin square\n${givens}`)).toEqual([{ size: 4, givens: withGiven.givens }]);
  });

  test.each(['Expected time: 5 min', 'Solved in 3:45', 'No solution found yet'])(
    '%s is a remark among sides',
    (remark) => {
      expect(outcomes(sides.replace('left', `${remark}\nleft`))).toEqual([sample]);
      expect(outcomes(`${sides}\n${remark}\ngivens:\n${givens}`)).toEqual([withGiven]);
    },
  );

  test.each(['####', '# # # #', '----'])('%s is an empty row of givens', (row) => {
    const given = row.replace(/(?<=^. ?)[#-]/, '1');
    expect(outcomes([sides, row, given, row, row].join('\n'))).toEqual([withGiven]);
  });

  test('beside sides, the same words are labels', () => {
    expect(outcomes(`Board:\n${givens}\n\n${sides}`)).toEqual([withGiven]);
    expect(outcomes(`${sides}\nInitial board:\n${givens}`)).toEqual([withGiven]);
    expect(outcomes(sides.replace('top', 'above').replace('bottom', 'below'))).toEqual([sample]);
  });

  test.each(['Skyscrapers, mixed', '4x4 mixed', 'Mixed Skyscrapers', 'mixed clues'])(
    '%s is a rule',
    (header) => {
      expect(outcomes(`${header}\n${frame}`)).toEqual([{ ...sample, clueKind: 'mixed' }]);
    },
  );

  test('a remark on the answer does not part the sides from their givens', () => {
    expect(outcomes(`${sides}\nAnswer on page 12\ngivens:\n${givens}`)).toEqual([withGiven]);
  });

  test('a header in a comment outlasts a credit, and comments that only number', () => {
    const diagonal = { ...sample, diagonals: true };
    expect(outcomes(`# Skyscrapers, diagonals\n\n# from the club\n${list}`)).toEqual([diagonal]);
    expect(outcomes(`# diagonals\n# 1\n${list}\n\n# Puzzle 2\n${list}`)).toEqual([diagonal, diagonal]);
  });
});

test.each([
  `Board: ${list}`,
  `Upper: ${list}`,
  `const t: number[] = ${list};`,
  `String s = "${list}";`,
  `describe("Skyscrapers", () => {\nvar clues = ${list};\n});`,
  `val top = ${list}`,
  `val left = ${JSON.stringify(sample)}`,
  `counts(${list})`,
  'left, top, bottom, right = [3,2,3,1], [3,2,2,1], [1,2,2,3], [1,2,2,4]',
  'u, d, l, r = [3,2,2,1], [1,2,2,3], [3,2,3,1], [1,2,2,4]',
  'top, bottom = [3,2,2,1], [1,2,2,3]\nleft, right = [3,2,3,1], [1,2,2,4]',
  '(top, bottom) = ([3,2,2,1], [1,2,2,3])\n(left, right) = ([3,2,3,1], [1,2,2,4])',
  'const [top, bottom] = [[3,2,2,1], [1,2,2,3]];\nconst [left, right] = [[3,2,3,1], [1,2,2,4]];',
  'counts_top = [3,2,2,1]\ncounts_bottom = [1,2,2,3]\ncountsLeft = [3,2,3,1]\ncountsRight = [1,2,2,4]',
  'top/bottom: 3 2 2 1 / 1 2 2 3\nleft/right: 3 2 3 1 / 1 2 2 4',
  'top:\n3 2 2 1\nbottom: 1 2 / 2 3\nleft, right =\n[3,2,3,1],\n[1,2,2,4]',
  `clues = ${list}\nassert solve(clues)[0] == [2, 1, 3, 4]`,
  `easy = ${format(sample, 'towers')} (5 min)`,
  `${list.slice(1, -1)} #12`,
  `${list.slice(1, -1)}!`,
  `<anna> ${list}`,
  `\u00a0\u00a0${list}`,
  JSON.stringify([sample], null, '\u3000'),
  `This might be hard [1, 2]: ${format(sample, 'towers')}`,
  '# 3 2 2 1 #\n3         1\n2         2\n3         2\n1         4\n# 1 2 2 3 #',
  'A,B,C,D,E,F,,\n,,,,,,,\n,,,3,2,2,1,\n,,3,,,,,1\n,,2,,,,,2\n,,3,,,,,2\n,,1,,,,,4\n,,,1,2,2,3,',
])('%s is one puzzle', (text) => expect(outcomes(text)).toEqual([sample]));

test('the name of an object is no label, but may give away a rule', () => {
  const { warnings } = parse(`const antiKnight = ${JSON.stringify(sample)};`);
  expect(warnings).toEqual([expect.stringContaining('antiKnight')]);
});

test('givens on one line are no sides, when every side is empty', () => {
  expect(outcomes('top:\nbottom:\nleft:\nright:\ngivens: 0000 / 0100 / 0000 / 0000')).toEqual([
    { size: 4, givens: withGiven.givens },
  ]);
});

test('two short lists are two puzzles', () => {
  expect(outcomes('1 2 2 1 1 2 2 1\n2 1 1 2 2 1 1 2')).toMatchObject([{ top: [1, 2] }, { top: [2, 1] }]);
});

test('a size may stand above a list of rows', () => {
  expect(outcomes(`9\n${JSON.stringify(sudoku.givens)}`)).toEqual([sudoku]);
});

describe('keys', () => {
  test.each([
    { gridSize: [4, 4] },
    { startDate: [2024, 3, 4] },
    { completedGrid: digits('2134/3412/1243/4321') },
    { selectedCell: { row: 1, col: 2 } },
    { relatedPuzzles: [12, 13, 14] },
    { pages: [12, 13, 14] },
    { region: null },
    { views: [10, 20] },
    { countdown: 300 },
    { consecutiveDays: 3 },
    { regionColor: [255, 0, 0], oddRowColor: [9, 9, 9], killerBestTimes: [30, 40], colWidths: [1, 1, 1, 1] },
    { maxConsecutive: 5, consecutive_wins: 3 },
    { arrowKeys: true, wrapText: true, oddPage: true, isClone: true },
    { diagonalSymmetry: true, killerUnlocked: true, hyper_params: { rate: 1 } },
    { playerGrid: digits('2000/0000/0000/0000') },
    { initialGrid: digits('0000/0000/0000/0000') },
    { hintPenalties: [10, 20, 30], rowLabels: ['1', '2', '3', '4'] },
    { constraints: { top: sample.top, bottom: sample.bottom, left: sample.left, right: sample.right } },
    { settings: { symbols: 'digits', signs: 'none' } },
    { allClues: JSON.parse(list) },
    { rules: ['Each row has each height once', 'Follow the arrows'] },
    { rules: 'Count the buildings in the direction of the arrow. No anti-knight.' },
  ])('%j passes', (other) => {
    expect(solve({ ...sample, ...other }).grid).toEqual(solve(sample).grid);
    expect(outcomes(JSON.stringify({ ...sample, ...other }))).toEqual([{ ...sample, ...other }]);
  });

  test.each([{ region: digits('1122/1122/3344/3344') }, { cage: [{ sum: 3 }] }, { north: 3221 }])(
    '%j is refused',
    (other) => expect(() => solve({ size: 4, ...other })).toThrow(/did you mean/),
  );

  test('a name that is harmless for other puzzles is not for regions', () => {
    expect(() => solve({ ...sample, region_ids: digits('1122/1122/3344/3344') })).toThrow(/"region_ids"/);
    expect(solve({ ...sample, puzzle_ids: [7, 8, 9] }).grid).toEqual(solve(sample).grid);
  });

  test.each([
    { hints: [{ row: 0, col: 1, text: '3' }] },
    { cage_list: [{ text: 'sum 3', cells: [0, 1, 2] }] },
    { variant: 'Arrow Skyscraper Sudoku' },
    { rules: ['Neighbours may not be consecutive'] },
  ])('%j is no remark', (other) => expect(() => solve({ ...sample, ...other })).toThrow(/"\w+"/));

  test.each([
    { oddEven: true },
    { killerMode: true },
    { arrowSudoku: true },
    { jigsawMap: 'AABBAABBCCDDCCDD' },
    { killerSums: { a: 3, b: 7 } },
    { oddCells: 'r1c1 r2c2' },
    { givenCells: [[0, 0]] },
    { completeClues: new Array(16).fill(2) },
    { constraints: { a: new Array(15).fill(1), b: { toString: 1 } } },
    { diagonalConstraint: true },
    { consecutive: true },
    { nonConsecutive: 1 },
    { nonconsecutive: true },
    { hyper: true },
    { arrows: [{ cells: ['R1C1', 'R1C2'] }] },
    { oddPositions: [[0, 1]] },
    { regionColors: digits('1122/1122/3344/3344') },
    { cell_values: [{ row: 0, col: 1, value: 1 }] },
    { initial_state: digits('2000/0000/0000/0000') },
  ])('%j is plainly a rule or a part', (other) => {
    expect(() => solve({ ...sample, ...other })).toThrow(`"${Object.keys(other)}"`);
  });

  test.each([
    { arrows: true },
    { wrapEdges: true },
    { noTouch: true },
    { evenodd: true },
    { knapp_daneben: true },
    { ratio: [digits('00/01')] },
    { gapsCount: 1 },
    { clues_by_level: { easy: [1, 2, 3] } },
    { cellTimes: [12, 40, 7] },
  ])('%j may be one, and gets a warning', (other) => {
    const { puzzles, warnings } = parse(JSON.stringify({ ...sample, ...other }));
    expect(puzzles).toEqual([{ ...sample, ...other }]);
    expect(warnings).toEqual([expect.stringContaining(`"${Object.keys(other)}"`)]);
  });

  test.each(['predictedGrid', 'output_grid', 'goldBoard', 'correctGrid'])(
    '%s is an answer if it is full, and givens if it has blanks',
    (key) => {
      const answer = solve(sample).grid;
      const wrong = answer.with(0, [1, 1, 3, 4]);
      expect(parse(JSON.stringify({ ...sample, [key]: answer })).warnings).toEqual([]);
      expect(parse(JSON.stringify({ ...sample, [key]: wrong })).warnings).toHaveLength(1);
      expect(solve({ ...sample, [key]: wrong }).grid).toEqual(answer);
      expect(() => solve({ ...sample, [key]: withGiven.givens })).toThrow(`"${key}"`);
    },
  );

  test.each([
    { activeCell: { row: 1, col: 2 } },
    { errorCells: [{ row: 1, col: 2 }] },
    { conflictCells: digits('12/13') },
    { gaps: 12 },
    { wrap: 80 },
    { hyper_parameters: { rate: 0.1 } },
    { rules: 'Neighbours need not be consecutive' },
  ])('%j holds no part, and is not refused', (other) => {
    expect(outcomes(JSON.stringify({ ...sample, ...other }))).toEqual([{ ...sample, ...other }]);
    expect(solve({ ...sample, ...other }).grid).toEqual(solve(sample).grid);
  });

  test.each([
    { knownCells: [{ row: 0, col: 1, value: 1 }] },
    { knownCells: digits('011') },
    { originalGrid: ['2000', '0000', '0000', '0000'] },
    { originalGrid: digits('2000/0000/0000/0000').map((row) => row.map((cell) => cell || -1)) },
    { clueGrid: digits('3221/1223/3231/1221') },
    { gaps: 1 },
  ])('%j does hold one', (other) => {
    expect(() => solve({ ...sample, ...other })).toThrow(`"${Object.keys(other)}"`);
  });

  test('beside the givens, another grid is a copy or a state of play, but clues are still clues', () => {
    const warningsFor = (other) => parse(JSON.stringify({ ...sudoku, ...other })).warnings;
    const played = sudoku.givens.with(8, [0, 0, 0, 0, 0, 0, 0, 0, 0]);
    expect(warningsFor({ initialGrid: sudoku.givens })).toEqual([]);
    expect(warningsFor({ savedBoard: played })).toEqual([expect.stringContaining('"savedBoard"')]);
    expect(warningsFor({ hints: [{ row: 0, col: 2, value: 1 }] })).toEqual([
      expect.stringContaining('"hints"'),
    ]);
    expect(() => warningsFor({ rowClues: [1, 2, 3, 2, 2, 3, 4, 2, 3] })).toThrow(/"rowClues"/);
    expect(() => solve({ size: 4, givens: withGiven.givens, hints: JSON.parse(list) })).toThrow(/"hints"/);
  });

  test.each(['regions', 'parity', 'cages', 'signs'])('"%s" may be off, or a mere word', (key) => {
    const read = (value) => parse(JSON.stringify({ ...sample, [key]: value }));
    for (const off of [false, 0, '', 'none', []]) expect(read(off)).toEqual(parse(JSON.stringify(sample)));
    for (const word of ['EU', ['US', 'CA'], 9]) {
      expect(read(word).puzzles).toEqual([sample]);
      expect(read(word).warnings).toEqual([expect.stringContaining(`"${key}"`)]);
    }
    for (const marks of ['1122112233443344', 'r1c1<r1c2', [[1]], [1, 1, 2]])
      expect(() => read(marks)).toThrow();
    expect(parseGrid('1 2\n2 1', { size: 2, [key]: false })).toEqual(digits('12/21'));
    expect(solve({ ...sample, [key]: false })).toEqual(solve(sample));
    expect(format({ ...sample, [key]: false }, 'text')).toEqual(format(sample, 'text'));
  });

  test('a size of any type gets its error, whatever other keys there are', () => {
    for (const size of [4n, { valueOf: 1, toString: 1 }])
      expect(() => solve({ ...sample, size, cellTimes: [1, 2, 3] })).toThrow(/^size is/);
  });

  test('a nested 2×2 needs no size', () => {
    expect(outcomes('{"a":{"top":[2,1]},"b":{"top":[3,2,1]}}')).toMatchObject([{ size: 2 }, { size: 3 }]);
  });

  test.each(['parks', 'box'])('"%s" is no switch', (key) => {
    expect(() => solve({ ...sample, [key]: false })).toThrow(key);
  });

  test('a list of clues passes only if the sides have them all', () => {
    const allClues = JSON.parse(list);
    expect(() => solve({ size: 4, top: sample.top, allClues })).toThrow(/"allClues"/);
    expect(() => solve({ ...sample, clues: allClues })).toThrow(/"clues"/);
  });

  test('an object may hold what JSON cannot', () => {
    const boardView = { id: 1n };
    Object.assign(boardView, { self: boardView });
    expect(solve({ ...sample, boardView, lower: 1n }).grid).toEqual(solve(sample).grid);
  });

  test('"links" is a side only among German ones', () => {
    const { size, top, left } = sample;
    expect(outcomes(JSON.stringify({ size, oben: top, links: left }))).toEqual([{ size, top, left }]);
    const { puzzles, warnings } = parse(JSON.stringify({ size, top, links: left }));
    expect([puzzles[0].left, warnings]).toEqual([undefined, [expect.stringContaining('"links"')]]);
  });

  test.each([
    { cages: [] },
    { top: 10 },
    { cells: 16 },
    { data: '2024-03-04 export' },
    { sizes: [4, 5, 6] },
    { game: 'Skyscrapers 4x4' },
    { stats: { clues: 16 } },
    { grid: '4x4' },
    { boxes: false },
    { layout: { top: [10, 20] } },
    { regions: ['EU'] },
  ])('%j may describe a list of puzzles', (other) => {
    for (const puzzles of [[sample], [sample, withGiven]])
      expect(outcomes(JSON.stringify({ ...other, puzzles }))).toMatchObject(puzzles);
  });

  test.each([{ sample: withGiven }, { bonus: [withGiven, withGiven] }, { example: sudokuRows.join('') }])(
    '%j is not one of a list of puzzles, and is named',
    (other) => {
      for (const puzzles of [[sample], [format(sample, 'towers')], [sample, frame]]) {
        const read = parse(JSON.stringify({ ...other, puzzles }));
        expect(read.puzzles).toEqual(puzzles.map(() => sample));
        expect(read.warnings).toEqual([expect.stringContaining(`"${Object.keys(other)}"`)]);
      }
    },
  );
});
