import { expect, it } from 'vitest';
import { DeferredRecord, expanded } from '../../src/formats/deferred.ts';
import { readRecords, routerFor } from '../../src/formats/reader.ts';
import type { ReadOptions } from '../../src/formats/records.ts';
import { Random } from '../../src/model/random.ts';

const FULL = Array.from(
  { length: 81 },
  (_, at) => ((3 * Math.floor(at / 9) + Math.floor(at / 27) + at) % 9) + 1,
).join('');
const PLAIN = [FULL.replace(/[1-5]/g, '.'), FULL.replace(/[4-8]/g, '0'), '.'.repeat(81), FULL];
const OTHERS = [
  ...[
    '',
    '# killer',
    '# Sudoku 9x9, diagonals',
    'Sudoku 9x9',
    'Solution:',
    'Monday thermo',
    'null',
    'import os',
    '7',
    '{"size":4}',
  ],
  ...[
    '1 2 3 4',
    '. 1 . .\n2 . . .\n. . 3 .\n. . . 4',
    PLAIN[0].slice(1),
    PLAIN[0].replace('.', '/'),
    `${PLAIN[0]} 7.1`,
  ],
];
const OPTIONS: ReadOptions[] = [
  {},
  {},
  {},
  { format: 'sudoku' },
  { format: 'towers' },
  { symbols: 'ABCDEFGHI' },
];

it('lines that are left as text give the records of plain reading, whatever surrounds them', () => {
  const random = new Random('deferred');
  let deferred = 0;
  for (let round = 0; round < 400; round++) {
    const text = Array.from({ length: 10 }, () => random.pick(random.below(3) ? PLAIN : OTHERS)).join('\n');
    const options = random.pick(OPTIONS);
    const records = Object.assign(routerFor(options), { defersLines: true }).readAll(text);
    deferred += records.filter((record) => record instanceof DeferredRecord).length;
    const whole = records.map((record) => (record instanceof DeferredRecord ? expanded(record) : record));
    expect(whole, text).toEqual(readRecords(text, options));
  }
  expect(deferred).toBeGreaterThan(400);
});

it('the short ways for a first line read it as the long way does', () => {
  const lists = [
    '[0,2,0,0,2,0,0,1,0,0,0,0,2,0,0,2]',
    '[0, 2, 0,0, 2, 0, 0, 1, 0, 0, 0, 0]',
    '[1,2,3,4]',
    '[1,2,3,4,5]',
  ];
  for (const line of [...PLAIN, ...lists]) {
    for (const options of OPTIONS)
      expect(readRecords(line, options), line).toEqual(readRecords(` ${line}`, options));
  }
});
