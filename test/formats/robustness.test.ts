import { describe, expect, test } from 'vitest';
import { READABLE_FORMATS } from '../../src/formats/names.ts';
import { readRecords } from '../../src/formats/reader.ts';
import { attempt } from '../../src/formats/reading.ts';
import {
  ByteDecoder,
  decodeBytes,
  format,
  parseCandidates,
  parseGrid,
  RecordReader,
} from '../../src/index.ts';
import { Random } from '../../src/model/random.ts';
import { assertPuzzle } from '../../src/model/validate.ts';
import { outcomes, sample, sudoku, sudokuRows, withGiven } from './support.ts';

const written = READABLE_FORMATS.flatMap((name) =>
  [withGiven, sample, sudoku]
    .map((puzzle) => ({ name, puzzle, text: attempt(() => format(puzzle, name)) }))
    .filter(({ text }) => typeof text === 'string'),
);
const texts = [
  ...written.map(({ text }) => text),
  JSON.stringify([sample, withGiven], null, 2),
  ',3,2,2,1,\n3,,,,,1\n2,,1,,,2\n,,,,,\n1,,,,,4\n,1,2,2,3,',
  '   3 2 2 1\n\n3           1\n2    1      2\n3           2\n1           4\n\n   1 2 2 3',
];

const inChunks = (reader, whole, random) => {
  const parts = [];
  for (let at = 0, length = 1; at < whole.length; at += length) {
    length = 1 + random.below(40);
    parts.push(reader.push(whole.slice(at, at + length)));
  }
  return [...parts, reader.end()];
};

test('changed or cut-off text gives puzzles or errors, however it is cut into chunks', () => {
  const random = new Random('changes');
  const scraps = [
    ...'0129axX.,;:/\\|-_#%"\'[]{}()│─ \t\r\n\n\0é',
    '🍎',
    '\ud800',
    '99999999999',
    'top:',
    '\n\n',
    '1 park\n',
    'Sudoku\n',
    'size 4\n',
    '\nimport os\n',
  ];
  const changed = (text: string) => {
    const at = random.below(text.length + 1);
    const lines = text.split('\n');
    return random.pick([
      () => text.slice(0, at),
      () => text.slice(at),
      () => text.slice(0, at) + random.pick(scraps) + text.slice(at + random.below(2)),
      () => text.slice(0, at) + text.slice(at + 1 + random.below(6)),
      () => text.slice(0, at) + random.pick(texts),
      () => lines.toSpliced(random.below(lines.length), random.below(2), random.pick(lines)).join('\n'),
      () => text.replaceAll(text[at] ?? ' ', random.pick(scraps)),
    ])();
  };
  for (let round = 0; round < 3000; round++) {
    let text = random.pick(texts);
    for (let changes = 1 + random.below(3); changes > 0; changes--) text = changed(text);
    const options = random.pick([
      {},
      {},
      {},
      { format: random.pick(READABLE_FORMATS) },
      { order: 'trbl' },
      { symbols: 'ABCD' },
    ]);
    try {
      const records = readRecords(text, options);
      expect(records.length).toBeGreaterThan(0);
      for (const record of records) if ('puzzle' in record) assertPuzzle(record.puzzle);
      if (round % 5 > 0) continue;
      expect(inChunks(new RecordReader(options), text, random).flat()).toEqual(records);
      attempt(() => parseGrid(text, random.pick([sample, {}])));
      attempt(() => parseCandidates(text, sample));
    } catch (cause) {
      throw new Error(JSON.stringify([text, options]), { cause });
    }
  }
});

test.each(['\n.\n|-|-|\n', '↓ | |\n|-'])('%j, a table of only its ruler, is an error', (text) => {
  expect(outcomes(text).at(-1)).toMatch(/^line \d/);
});

test('a table of one empty header is an error, and no crash', () => {
  expect(outcomes('|\n|+', { symbols: 'ABCD' })).toEqual([expect.stringMatching(/^line 1/)]);
});

describe('files as people save them', () => {
  const eachLine = (change) => (text) => text.split('\n').map(change).join('\n');
  const changes = {
    CRLF: (text) => `${text.replaceAll('\n', '\r\n')}\r\n`,
    CR: (text) => text.replaceAll('\n', '\r'),
    'byte-order mark': (text) => `\ufeff${text}`,
    'a title': (text) => `Friday puzzle no. 12, 3 May 2024\n${text}`,
    'a title and a rule': (text) => `Rätsel 7\n========\n\n${text}`,
    'a comment': (text) => `# from page 12\n${text}\n// the end`,
    'blank lines around': (text) => `\n \n${text}\n\n\n`,
    'double spacing': (text) => text.replaceAll('\n', '\n\n'),
    indentation: eachLine((line) => `    ${line}`),
    'trailing spaces': eachLine((line) => `${line}  `),
    'a code fence': (text) => `\`\`\`\n${text}\n\`\`\``,
    'non-breaking spaces': (text) => text.replaceAll(' ', '\u00a0'),
    'full-width digits': (text) => text.replace(/\d/g, (digit) => '０１２３４５６７８９'[digit]),
  };
  const typed = {
    'upper case': (text) => text.toUpperCase(),
    'lower case': (text) => text.toLowerCase(),
    'trailing commas': eachLine((line) => `${line},`),
    'trailing semicolons': eachLine((line) => `${line.includes('/') ? line : line.replaceAll(',', ';')};;`),
    quotes: eachLine((line) => `"${line.replaceAll('"', '')}"`),
  };
  const readsTheSame = (change, { name, puzzle, text }) =>
    expect(outcomes(change(text), name === 'trbl' ? { order: name } : {}), change(text)).toEqual([puzzle]);

  test.each(Object.entries(changes))('%s', (_, change) => {
    for (const example of written) readsTheSame(change, example);
  });

  test.each(Object.entries(typed))('%s', (label, change) => {
    const packed = ['penpa', 'fpuzzles', 'sudokupad'];
    const kept = ['json', 'save', 'pzprv3', ...(label.endsWith('case') ? packed : ['rush01'])];
    for (const example of written) if (!kept.includes(example.name)) readsTheSame(change, example);
  });
});

describe('bytes', () => {
  const text = `Rätsel\r\n${format({ ...withGiven, symbols: [...'🍎🍐🍊🍋'] }, 'text').repeat(4)}`;
  const little = (source) => Buffer.from(source, 'utf16le');
  const encodings = {
    'UTF-8': (source) => Buffer.from(source),
    'UTF-8 with a mark': (source) => Buffer.from(`\ufeff${source}`),
    'UTF-16LE': little,
    'UTF-16LE with a mark': (source) => little(`\ufeff${source}`),
    'UTF-16BE': (source) => little(source).swap16(),
    'UTF-16BE with a mark': (source) => little(`\ufeff${source}`).swap16(),
  };

  test.each(Object.entries(encodings))('%s', (name, encode) => {
    for (const source of [
      text,
      '1 1 1 1',
      '0'.repeat(80).concat('1'),
      `┌${'─'.repeat(98)}┐\n│ 1 2 3 4 │\n`,
    ]) {
      expect.soft(decodeBytes(encode(source))).toBe(source);
      expect.soft(inChunks(new ByteDecoder(), encode(source), new Random(name)).join('')).toBe(source);
    }
  });

  test('Windows-1252', () => {
    const source = 'Rätsel 4×4\n2\u00a01\n';
    expect(decodeBytes(Buffer.from(source, 'latin1'))).toBe(source);
  });

  test('a workbook is named for what it is', () => {
    expect(outcomes('PK\x03\x04\x14\0\n1 2\nxl/')).toEqual([expect.stringMatching(/not a text file.*CSV/)]);
  });
});

describe('limits', () => {
  const good = JSON.stringify(sample);

  test('a long record is refused before its end arrives, and the next is read', () => {
    for (const start of ['{"size":4,"note":"', '[1,', '1 2 ']) {
      const reader = new RecordReader();
      expect(reader.push(start + '1 '.repeat(1_100_000))).toMatchObject([
        { line: 1, error: expect.stringMatching(/1,000,000/) },
      ]);
      expect([...reader.push(`\n${good}`), ...reader.end()]).toMatchObject([{ line: 2, puzzle: sample }]);
    }
  });

  test('deep nesting is refused', () => {
    for (const text of ['['.repeat(100_000), `{"size":4,"a":${'['.repeat(70)}${']'.repeat(70)}}`]) {
      expect(outcomes(`${text}\n${good}`)).toEqual([expect.stringMatching(/limit of 64/), sample]);
    }
  });

  test.each(
    ['1000:', '99x99:a', 'https://puzz.link/p?skyscrapers/99999/99999/z', '0 '.repeat(4000)].map(
      (text) => `${text}/`,
    ),
  )('a huge size is refused', (text) => {
    expect(outcomes(text)).toEqual([expect.stringMatching(/1 to 32|Towers/)]);
  });

  test.each([
    ['JSON Lines', '', `${good}\n`],
    ['one JSON array on one line', '[', `${good},${' '.repeat(1910)}`],
    ['an indented JSON array', '[\n', `${JSON.stringify(sample, null, 2)},\n`],
    ['clue lists', '', `${format(sample, 'tblr')}\n`],
    ['Sudoku lines', '', `${sudokuRows.join('')}\n`],
    ['Sudoku blocks', '', `${sudokuRows.join('\n')}\n\n`],
    ['Sudoku blocks with no gaps', '', `${sudokuRows.join('\n')}\n`],
    ['labelled sides', '', 'top: 1 2\nbottom: 2 1\nleft: 1 2\nright: 2 1\n'],
  ])('%s: records come out as the text goes in', (_, start, record) => {
    const reader = new RecordReader();
    const records = reader.push(start + record.repeat(1000));
    expect(records.filter((found) => 'error' in found)).toEqual([]);
    expect(records.length).toBeGreaterThan(start === '[' ? 400 : 900);
  });
});
