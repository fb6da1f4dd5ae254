import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { PuzzleError } from '../../src/data/errors.ts';
import { drawPuzzle } from '../../src/render/index.ts';
import { bundleOf } from '../support/bundle.ts';

const puzzle = {
  size: 2,
  top: [2, 0],
  givens: [
    [1, 0],
    [0, 0],
  ],
  symbols: ['<a>', 'b'],
};
const textsIn = (svg: string) => [...svg.matchAll(/<text[^>]*>(.*?)<\/text>/g)].map(([, text]) => text);

test('it draws the clues and givens, and what a grid adds', () => {
  expect(textsIn(drawPuzzle(puzzle))).toEqual(['2', '&#60;a&#62;']);
  const grid = [
    [1, 2],
    [2, 0],
  ];
  expect(textsIn(drawPuzzle(puzzle, { grid, palette: 'dark' }))).toEqual(['2', '&#60;a&#62;', 'b', 'b']);
});

test('its label stays text', () => {
  expect(drawPuzzle(puzzle)).toContain('2×2');
  expect(drawPuzzle(puzzle, { label: '"><b>' })).toContain('&#34;&#62;&#60;b&#62;');
});

test('malformed input is refused', () => {
  expect(() => drawPuzzle({ size: 2, top: [1] })).toThrow(PuzzleError);
  expect(() => drawPuzzle(puzzle, { grid: [[3]] })).toThrow(PuzzleError);
  expect(() => drawPuzzle(puzzle, { palette: 'red' as never })).toThrow(/"dark".*not "red"/);
});

test('its bundle is under 25 kB gzipped', async () => {
  const code = await bundleOf('drawPuzzle', 'render/index.ts');
  expect(code).toContain('http://www.w3.org/2000/svg');
  expect(code).not.toContain('Zeile');
  expect(gzipSync(code).length).toBeLessThan(25_000);
});
