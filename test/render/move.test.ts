import { expect, test } from 'vitest';
import { emptyGrid } from '../../src/data/puzzle.ts';
import { pencilMarksOf, stagesOf } from '../../src/print/layout/stages.ts';
import { drawCase } from '../../src/render/case.ts';
import { drawMove } from '../../src/render/move.ts';
import { PALETTES } from '../../src/render/palette.ts';

const puzzle = { size: 4, left: [2, 0, 0, 0], right: [2, 0, 0, 0] };
const clue = { side: 'left', index: 0, value: 2 };
const firstRow = [0, 1, 2, 3].map((col) => ({ row: 0, col }));
const mark = (row, col, value) => ({ row, col, value });
const move = (facts) => ({ text: '', place: [], remove: [], cells: [], focus: [], clues: [], ...facts });
const isGrey = ({ fill }) => fill === PALETTES.print.accent;
const cellUnder = ([x, y]) => ({ row: Math.floor(y / 40), col: Math.floor(x / 40) });

function shapesOf(facts, marks = []) {
  return drawMove(puzzle, move(facts), {
    grid: emptyGrid(4).with(0, [1, 0, 4, 0]),
    marks,
    coordinates: false,
  }).shapes[0].shapes;
}

test('the seen buildings are picked out, and letters stand in their cells', () => {
  const seen = [firstRow[0], firstRow[2]];
  const shapes = shapesOf({ sights: [{ clue, seen }], letters: [{ row: 3, col: 1, letter: 'A' }] });
  expect(shapes.filter(isGrey).map(({ points }) => cellUnder(points[0]))).toEqual(seen);
  const { x, y } = shapes.find(({ text }) => text === 'A');
  expect(cellUnder([x, y])).toEqual({ row: 3, col: 1 });
});

test('a strong link is a solid arrow, and a weak one dashed', () => {
  const [a, b, c] = [mark(0, 0, 1), mark(0, 3, 1), mark(2, 3, 1)];
  const links = [
    { from: [a], to: [b], isStrong: true },
    { from: [b], to: [c], isStrong: false },
  ];
  const shapes = shapesOf({ links }, [a, b, c]);
  expect(shapes.filter(({ kind }) => kind === 'path').map(({ dash }) => Boolean(dash))).toEqual([
    false,
    true,
  ]);
  const tips = shapes.filter(({ kind }) => kind === 'polygon').map(({ points }) => cellUnder(points[0]));
  expect(tips).toEqual([b, c].map(({ row, col }) => ({ row, col })));
});

test.each([
  [[2, 1, 4, 3], 'left', [true, false, true, false]],
  [[2, 1, 4, 3], 'right', [false, false, true, true]],
  [[1, 0, 2, 4], 'left', [true, false, true]],
])('of the case %j from the %s, only towers that are sure to be seen are grey', (heights, side, grey) => {
  const { shapes } = drawCase(puzzle, { cells: firstRow, heights, fits: true }, [{ ...clue, side }]);
  expect(shapes.filter(({ kind }) => kind === 'rect').map(isGrey)).toEqual(grey);
});

test('pencil marks stand only where a note still tells something, or the move looks', () => {
  const moves = [
    move({ remove: [mark(0, 0, 4), mark(2, 2, 1)] }),
    move({ place: [mark(0, 3, 4)] }),
    move({ focus: [{ row: 1, col: 3 }], isKey: true }),
  ];
  const stage = stagesOf(moves).at(-1);
  expect(pencilMarksOf(puzzle, moves.slice(0, stage.start), stage)).toEqual([
    ...[1, 2, 3].map((value) => mark(1, 3, value)),
    ...[2, 3, 4].map((value) => mark(2, 2, value)),
  ]);
});

test('the ring of a new answer keeps clear of the sum of its cage', () => {
  const killer = { size: 4, cages: [{ sum: 10, cells: firstRow }] };
  const options = { grid: emptyGrid(4).with(0, [1, 0, 0, 0]), marks: [], coordinates: false };
  const ring = drawMove(killer, move({ place: [mark(0, 0, 1)] }), options).shapes[0].shapes.at(-1);
  expect(ring.points.length).toBeGreaterThan(10);
  expect(ring.points.filter(([x, y]) => x < 19 && y < 19)).toEqual([]);
});
