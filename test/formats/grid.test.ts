import { expect, test } from 'vitest';
import { drawFrame, format, parseCandidates, parseGrid } from '../../src/index.ts';
import { digits, sample, withGiven } from './support.ts';

const grid = digits('3421/2143/4312/1234');

test.each([
  JSON.stringify(grid),
  JSON.stringify(grid.flat()),
  JSON.stringify({ id: 1, status: 'solved', grid }),
  JSON.stringify({ status: 'unique', grids: [grid] }, null, 2),
  '3421/2143/4312/1234',
  '3421 / 2143 / 4312 / 1234',
  '3421 2143 4312 1234',
  '3421214343121234',
  '3 4 2 1\r\n2 1 4 3\r\n4 3 1 2\r\n1 2 3 4\r\n',
  'My answer;;;\n3;4;2;1\n2;1;4;3\n4;3;1;2\n1;2;3;4',
  drawFrame(sample, grid),
  drawFrame(sample, grid, { header: false }),
])('a grid in %s', (text) => {
  expect(parseGrid(text, sample)).toEqual(grid);
  expect(parseGrid(text)).toEqual(grid);
});

test('blanks, parks and symbols', () => {
  expect(parseGrid('..../.1../..2./....', sample)).toEqual(digits('0000/0100/0020/0000'));
  expect(parseGrid(',,,\n,1,,\n,,2,\n,,,', sample)).toEqual(digits('0000/0100/0020/0000'));
  expect(parseGrid('x 1 .\n. -1 .\n. . .', { size: 3, parks: 1 })).toEqual(digits('x10/0x0/000'));
  expect(parseGrid('x12/2x1/12x')).toEqual(digits('x12/2x1/12x'));
  expect(parseGrid('ab/B.', { size: 2, symbols: ['A', 'B'] })).toEqual(digits('12/20'));
});

test.each([
  ['123/231/312', /3 rows.*4/],
  ['3421/2143/4312/1235', /r4c4.* 5/],
  ['3421/214/4312/1234', /one cell short/],
  ['{"status":"unsolvable"}', /no "grid"/],
  [drawFrame({ ...sample, top: [1, 2, 3, 4] }, grid), /not this puzzle's/],
  ['', /empty/],
])('refuses the grid %s', (text, message) => {
  expect(() => parseGrid(text, sample)).toThrow(message);
});

test('a saved game gives its entries and notes', () => {
  const file = format(withGiven, 'pzprv3').replace('3 . . . . 1', '3 3 .[2,4,,] . . 1');
  expect(parseGrid(file, withGiven)).toEqual(digits('3000/0100/0000/0000'));
  expect(parseCandidates(file, withGiven)[0].slice(0, 3)).toEqual([[3], [2, 4], [1, 2, 3, 4]]);
});

test('candidates as JSON or as rows', () => {
  const puzzle = { size: 2, givens: digits('00/01') };
  const candidates = [
    [[1], [1, 2]],
    [[1, 2], [1]],
  ];
  for (const text of [
    JSON.stringify(candidates),
    JSON.stringify({ candidates }),
    '1 21\n. .',
    '1 12/12 1',
    '1,12\n12,1',
    '1 1,2\n1,2 1',
  ]) {
    expect(parseCandidates(text, puzzle), text).toEqual(candidates);
  }
  expect(() => parseCandidates('1 13/1 1', puzzle)).toThrow(/r1c2.*3/);
  expect(() => parseCandidates('1 12/1', puzzle)).toThrow(/3 cells/);
  expect(() => parseCandidates('[[1,2],[2,1]]', puzzle)).toThrow(/r1c1.*not a list/);
});
