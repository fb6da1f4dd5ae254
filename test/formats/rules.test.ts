import { describe, expect, test } from 'vitest';
import { lostIn } from '../../src/formats/capacity.ts';
import { formatOf } from '../../src/formats/list.ts';
import { READABLE_FORMATS } from '../../src/formats/names.ts';
import { attempt } from '../../src/formats/reading.ts';
import { PARTS } from '../../src/formats/rules.ts';
import { pairSection } from '../../src/formats/sections.ts';
import { readWalls, writeWalls } from '../../src/formats/tatham.ts';
import { drawFrame, format, parse, parseGrid, solve } from '../../src/index.ts';
import { writeMarkings } from '../../src/model/markings.ts';
import { Random } from '../../src/model/random.ts';
import { activeRules, RULES } from '../../src/model/rules.ts';
import { turnBy } from '../../src/model/turn.ts';
import { normalizePuzzle } from '../../src/model/validate.ts';
import { randomCombination } from '../support/random-rules.ts';
import { digits, lines, outcomes } from './support.ts';

const regions = digits('1122/1122/3444/3334');
const jigsaw = { size: 4, givens: digits('0300/0000/0010/0200'), regions };
const cage = (sum, ...cells) => ({ cells: cells.map((cell) => ({ row: cell >> 2, col: cell % 4 })), sum });
const cages = [
  cage(3, 0, 1),
  cage(12, 2, 3, 7, 6),
  cage(7, 4, 5),
  cage(8, 8, 9, 12),
  cage(10, 10, 11, 13, 14, 15),
];
const killer = { size: 4, box: [2, 2], cages: cages.toSpliced(4, 1, cage(4, 10, 11), cage(6, 13, 14, 15)) };

/** The order of marks and the labels of regions mean nothing. */
function meaningOf(input) {
  const puzzle = normalizePuzzle(input);
  for (const { markings, turn } of activeRules(puzzle)) {
    Object.assign(
      puzzle,
      markings && writeMarkings(markings, markings.list(puzzle), puzzle.size),
      turn?.(puzzle, turnBy(0)),
    );
  }
  return puzzle;
}

const random = new Random('rules in text');
const combinations = Array.from({ length: 150 }, () => normalizePuzzle(randomCombination(random)));

test('every rule has a part', () => {
  expect(PARTS).toHaveLength(RULES.length);
});

test.each(['json', 'text'])('%s holds every combination, alone and in one file', (name) => {
  const texts = combinations.map((puzzle) => format(puzzle, name));
  for (const [at, text] of texts.entries()) {
    const { puzzles, warnings } = parse(text);
    expect([puzzles.map(meaningOf), warnings], text).toEqual([[meaningOf(combinations[at])], []]);
  }
  for (const gap of ['\n', '\n\n'])
    expect(parse(texts.join(gap)).puzzles.map(meaningOf)).toEqual(combinations.map(meaningOf));
});

test('a printed solution reads back, with its header or without', () => {
  for (const puzzle of combinations.slice(0, 60)) {
    const { grid } = solve(puzzle);
    if (!grid) continue;
    expect(parse(drawFrame(puzzle, grid)).puzzles.map(meaningOf)).toEqual([
      meaningOf({ ...puzzle, givens: grid }),
    ]);
    expect(parseGrid(drawFrame(puzzle, grid, { header: false }), puzzle)).toEqual(grid);
  }
});

test.each(READABLE_FORMATS)('%s keeps all of a puzzle or refuses it, whatever its rules', (name) => {
  // A drawing does not tell regions from the rows or boxes of the same shape: links.test.ts compares the houses.
  const isDrawn = formatOf(name).checksAnswers;
  for (const puzzle of isDrawn ? [] : combinations.filter(({ parity }) => !parity)) {
    const text = attempt(() => format(puzzle, name));
    if (typeof text !== 'string') expect(text.message).toMatch(/cannot hold/);
    else expect(parse(text, { format: name }).puzzles.map(meaningOf), text).toEqual([meaningOf(puzzle)]);
  }
  const lost = lostIn(formatOf(name), { size: 4, clueKind: 'unheard', knights: true });
  expect(lost).toEqual(name === 'json' ? [] : [{ clueKind: 'unheard' }, { key: 'knights' }]);
});

test('walls show the regions and the cages', () => {
  expect(drawFrame({ ...jigsaw, cages: [cage(3, 0, 1)] }).split('\n')).toEqual([
    'Sudoku 4x4, regions, cages',
    '┏━━━━━━━┳━━━━━━━┓',
    '┃ .   3 ┃ .   . ┃',
    '┠───────┨       ┃',
    '┃ .   . ┃ .   . ┃',
    '┣━━━┳━━━┻━━━━━━━┫',
    '┃ . ┃ .   1   . ┃',
    '┃   ┗━━━━━━━┓   ┃',
    '┃ .   2   . ┃ . ┃',
    '┗━━━━━━━━━━━┻━━━┛',
    ...['regions:', '1 1 2 2', '1 1 2 2', '3 4 4 4', '3 3 3 4'],
    ...['cages:', 'a=3 a   .   .', '.   .   .   .', '.   .   .   .', '.   .   .   .'],
  ]);
});

describe('typed sections', () => {
  const rows = '. 3 . .¶. . . .¶. . 1 .¶. 2 . .';

  test('regions take the place of boxes', () => {
    const text = lines(`Jigsaw Sudoku¶${rows}¶¶Regions:¶A A B B¶A A B B¶C D D D¶C C C D`);
    expect(parse(text)).toMatchObject({ warnings: [] });
    expect(outcomes(text)).toEqual([jigsaw]);
  });

  test.each([
    ['regions:¶1 1 2 2¶1 1 2¶3 4 4 4¶3 3 3 4', /line 7: .*one cell short/],
    ['regions:¶1 1 2 2¶1 1 2 2¶3 4 4 4', /line 5: .*3 rows/],
    ['regions:¶1 1 2 2¶1 1 2 2¶3 4 4 4¶3 3 4 4', /region.*r3c1/],
    ['cages:¶a a . .¶. . . .¶. . . .¶. . . .', /line 5: the cage at r1c1 has no sum/],
    ['parity:¶O . . .¶. Q . .¶. . . .¶. . . .', /line 7: "q"/],
  ])('refuses %s', (section, message) => {
    expect(() => parse(lines(`${rows}¶${section}`))).toThrow(message);
  });

  test('a Futoshiki has no boxes', () => {
    const signs = [
      [
        { row: 0, col: 1 },
        { row: 0, col: 0 },
      ],
    ];
    expect(outcomes(lines(`Futoshiki¶${rows}¶signs: r1c1 > r1c2`))).toEqual([
      { size: 4, givens: jigsaw.givens, signs },
    ]);
  });

  test('clues of 16 digits', () => {
    const puzzle = {
      size: 18,
      clueKind: 'product',
      top: [6402373705728000, ...new Array(17).fill(0)],
      left: new Array(18).fill(5040),
    };
    for (const name of ['text', 'csv', 'sides']) expect(outcomes(format(puzzle, name))).toEqual([puzzle]);
  });

  test('a section goes with the last of several puzzles', () => {
    const list = '[3,2,2,1,1,2,2,4,3,2,2,1,1,3,2,3]';
    const section = 'regions:¶1 1 2 2¶1 1 2 2¶3 4 4 4¶3 3 3 4';
    expect(outcomes(lines(`${list}¶¶${rows}¶${section}`))).toEqual([...outcomes(list), jigsaw]);
    for (const last of [list, `top := ${list}¶top =`])
      expect(() => parse(lines(`${last}¶¶${section}`))).toThrow('this section belongs right below');
  });

  test('a section needs rows above it', () => {
    expect(() => parse(lines('2x2:p¶parity:¶O . . .¶. . . .¶. . . .¶. . . .'))).toThrow(
      /line 2: this section/,
    );
  });

  test('marks between two cells', () => {
    const section = pairSection('<>', {
      name: 'marks',
      example: 'r1c1<r1c2',
      read: (pairs) => pairs,
      write: (pairs) => pairs,
    });
    const pairs = section.read([{ number: 1, text: 'r1c1 < r1c2, R10C2>R9C2' }], 10);
    expect(section.write(pairs)).toEqual(['r1c1<r1c2 r10c2>r9c2']);
    expect(() => section.read([{ number: 1, text: 'r1c1=r1c2' }], 10)).toThrow(/"r1c1=r1c2"/);
  });
});

describe.each(['solo', 'save', 'puzzlekit'])('%s', (name) => {
  test.each([jigsaw, killer])('holds %#', (puzzle) => {
    expect(parse(format(puzzle, name)).puzzles.map(meaningOf)).toEqual([meaningOf(puzzle)]);
  });

  test('refuses cages that leave a cell out', () => {
    expect(() => format({ ...killer, cages: cages.slice(1) }, name)).toThrow(/leave a cell out/);
  });
});

test('Solo refuses a cage of one cell', () => {
  const single = [cage(1, 0), cage(2, 1), ...killer.cages.slice(1)];
  expect(() => format({ ...killer, cages: single }, 'solo')).toThrow(/2 to 4 cells/);
});

test("Solo's long runs without a wall read either way", () => {
  const rows = Array.from({ length: 6 }, (_, row) => new Array(6).fill(row + 1));
  expect(writeWalls(rows)).toBe(`zd${'_'.repeat(30)}`);
  for (const start of ['zd', 'ze']) expect(readWalls(start + '_'.repeat(30), 6)).toEqual(rows);
});

test("puzzlekit's odd and even cells, and its 4×4 with clues", () => {
  const text = lines('4 4¶1 E - -¶- - O -¶- - - -¶- - - 2');
  const marked = {
    size: 4,
    box: [2, 2],
    givens: digits('1000/0000/0000/0002'),
    parity: digits('0200/0010/0000/0000'),
  };
  expect([outcomes(text), format(marked, 'puzzlekit')]).toEqual([[marked], text]);
  const clued = { size: 4, box: [2, 2], top: [4, 2, 2, 1], givens: digits('1234/3412/2143/4321') };
  expect(outcomes(format(clued, 'puzzlekit'))).toEqual([clued]);
});
