import { describe, expect, test } from 'vitest';
import { type Puzzle, SIDES } from '../../src/data/puzzle.ts';
import { Random } from '../../src/model/random.ts';
import { drawCity } from '../../src/render/city.ts';
import type { Drawing, Shape } from '../../src/render/drawing.ts';
import { drawGrid } from '../../src/render/grid.ts';
import { PALETTES } from '../../src/render/palette.ts';
import { toSvg } from '../../src/render/svg.ts';
import { puzzleFrom, randomSolution, smallVariants } from '../support/random-puzzles.ts';

const grid = [
  [2, 1, 3],
  [1, 3, 2],
  [3, 2, 1],
];

function leaves(shapes: Shape[]): Shape[] {
  return shapes.flatMap((shape) => (shape.kind === 'group' ? leaves(shape.shapes) : [shape]));
}

function pointsOf(shapes: Shape[]): (readonly number[])[] {
  return shapes.flatMap((shape) => {
    if (shape.kind === 'group') return pointsOf(shape.shapes).map(([x, y]) => [shape.x + x, shape.y + y]);
    if (shape.kind === 'circle')
      return [-shape.radius, shape.radius].map((by) => [shape.x + by, shape.y + by]);
    if (shape.kind === 'path') return [];
    return 'points' in shape ? shape.points : [[shape.x, shape.y]];
  });
}

function strayPoints({ shapes, width, height }: Drawing) {
  return pointsOf(shapes).filter(([x, y]) => !(x >= 0 && y >= 0 && x <= width && y <= height));
}

test.each(smallVariants)('the pictures of %j stay inside their frames', (rules) => {
  const random = new Random(1);
  const solution = randomSolution(rules, random);
  const puzzle = puzzleFrom(rules, solution, { cluePercent: 100, givenPercent: 20 }, random);
  expect(strayPoints(drawGrid(puzzle, { grid: solution, coordinates: true }))).toEqual([]);
  for (const clue of [undefined, ...SIDES.map((side) => ({ side, index: 0 }))]) {
    expect(strayPoints(drawCity(puzzle, { grid: solution, clue }))).toEqual([]);
  }
});

test('a grid has each clue on its own side, and only clues and givens are bold', () => {
  const puzzle: Puzzle = {
    size: 3,
    top: [2, 0, 0],
    right: [0, 0, 3],
    givens: [
      [0, 1, 0],
      [0, 0, 0],
      [0, 0, 0],
    ],
  };
  const bold = leaves(drawGrid(puzzle, { grid }).shapes).flatMap((shape) =>
    shape.kind === 'text' && shape.bold
      ? [[shape.text, Math.floor(shape.y / 40), Math.floor(shape.x / 40)]]
      : [],
  );
  expect(bold).toEqual([
    ['2', -1, 0],
    ['3', 2, 3],
    ['1', 0, 1],
  ]);
});

describe('the city', () => {
  test('tells hidden from seen by outline and in words, not only by colour', () => {
    const city = drawCity({ size: 3 }, { grid, clue: { side: 'left', index: 0 } });
    expect(city.description).toMatch(/from left of row 1\. Seen: 2 and 3\. Hidden: 1\./);
    expect(leaves(city.shapes).filter((shape) => shape.kind === 'polygon' && shape.dash)).toHaveLength(3);
  });

  test('covers no sum of a cage with a tower', () => {
    const cages = [{ sum: 17, cells: [{ row: 0, col: 0 }] }];
    const shapes = leaves(drawCity({ size: 3, cages }, { grid }).shapes);
    const sum = shapes.findIndex((shape) => shape.kind === 'text' && shape.text === '17');
    expect(sum).toBeGreaterThan(shapes.findLastIndex((shape) => shape.kind === 'polygon'));
  });

  test('keeps its size as the grid fills', () => {
    const [empty, full] = [undefined, grid].map((grid) =>
      drawCity({ size: 3 }, { grid, palette: PALETTES.dark }),
    );
    expect([empty.width, empty.height]).toEqual([full.width, full.height]);
  });

  test('is in greys for print', () => {
    const colours = toSvg(drawCity({ size: 3, top: [2, 0, 0] }, { grid })).match(/#[0-9a-f]{6}/g) ?? [];
    expect(colours.length).toBeGreaterThan(20);
    expect(colours.filter((colour) => !/^#(..)\1\1$/.test(colour))).toEqual([]);
  });
});

test('symbols stay text in SVG', () => {
  const puzzle = { size: 3, symbols: ['<script>', '&', '"'] };
  const svg = toSvg(drawCity(puzzle, { grid, clue: { side: 'left', index: 1 } }));
  expect(svg).toContain('>&#60;script&#62;</text>');
  expect(svg).toContain('>&#34;</text>');
  expect(svg).not.toMatch(/<script|&(?!#\d+;)/);
});
