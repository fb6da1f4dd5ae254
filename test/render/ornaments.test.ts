import { expect, test } from 'vitest';
import { cellAt } from '../../src/model/geometry.ts';
import { Random } from '../../src/model/random.ts';
import { ornamentsOf, spokenOrnaments } from '../../src/render/ornaments.ts';

const cellsOf = (size) => Array.from({ length: size * size }, (_, cell) => cellAt(size, cell));

/** By the number of edges that a ray to the left crosses. */
function isInside(outlines, x, y) {
  const crossings = outlines.flatMap((points) =>
    points.filter(([x0, y0], at) => x0 < x && y0 < y !== points[(at + 1) % points.length][1] < y),
  );
  return crossings.length % 2 === 1;
}

test('the outline of any set of cells, with holes or in pieces, holds just those cells', () => {
  const random = new Random('cages');
  for (let round = 0; round < 200; round++) {
    const cells = random.shuffled(cellsOf(4)).slice(0, 1 + random.below(16));
    const { figures } = ornamentsOf({ size: 4, cages: [{ cells, sum: 17 }] });
    const outlines = figures.flatMap(({ points }) => (points ? [points] : []));
    const inside = cellsOf(4).filter(({ row, col }) => isInside(outlines, col + 0.5, row + 0.5));
    expect(inside).toEqual(cells.toSorted((a, b) => a.row - b.row || a.col - b.col));
    const labels = figures.filter(({ kind }) => kind === 'label');
    expect(labels.map(({ text, at }) => [text, ...at.map(Math.floor)])).toEqual([
      ['17', inside[0].col, inside[0].row],
    ]);
  }
});

test('walls run between regions, and nowhere else', () => {
  const random = new Random('regions');
  for (let round = 0; round < 50; round++) {
    const regions = Array.from({ length: 4 }, () => Array.from({ length: 4 }, () => random.below(3)));
    const { walls } = ornamentsOf({ size: 4, regions });
    const isWalled = (x, y) => walls.some(([[x0, y0], [x1, y1]]) => x0 <= x && x <= x1 && y0 <= y && y <= y1);
    for (const { row, col } of cellsOf(4)) {
      expect(isWalled(col, row + 0.5)).toBe(col > 0 && regions[row][col] !== regions[row][col - 1]);
      expect(isWalled(col + 0.5, row)).toBe(row > 0 && regions[row][col] !== regions[row - 1][col]);
    }
  }
});

test('a half-drawn draft is drawn as far as it goes', () => {
  const cages = [
    { cells: [], sum: 3 },
    { cells: [{ row: 9, col: 9 }], sum: 3 },
    { cells: [{ row: 0, col: 0 }], sum: Number.NaN },
  ];
  const draft = { size: 3, regions: [[1]], parity: [[2]], cages };
  expect(ornamentsOf(draft).figures.map(({ kind, text }) => text ?? kind)).toEqual(['polygon', 'line', '?']);
  expect(cellsOf(3).flatMap((cell) => spokenOrnaments(draft, cell))).toEqual([
    'region 1',
    'even',
    'cage r1c1 with no sum',
  ]);
});

test('a plain puzzle has none, and a cage takes room from the candidates', () => {
  expect(ornamentsOf({ size: 4 })).toEqual({
    shaded: [],
    banded: [],
    walls: [],
    figures: [],
    insets: [0, 0, 0, 0],
  });
  const { insets, figures } = ornamentsOf({ size: 4, cages: [{ cells: [{ row: 0, col: 0 }], sum: 4 }] });
  expect(insets[0]).toBeGreaterThan(figures.at(-1).at[1]);
});
