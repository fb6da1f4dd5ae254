import { createCanvas } from '@napi-rs/canvas';
import { describe, expect, test } from 'vitest';
import { Random } from '../../src/model/random.ts';
import { readPicture } from '../../src/picture/index.ts';
import { photograph } from '../support/pictures/camera.ts';
import { drawPosition, MARGIN, PLAIN, pixelsOf } from '../support/pictures/draw.ts';
import { gridOf, SMALL_SUDOKU, SUDOKU, TOWERS } from '../support/pictures/samples.ts';

const DARK = { page: '#15181d', cell: '#262b33', line: '#8892a0', ink: '#f0f0f0', answer: '#64b5f6' };
const read = (position, look = {}, options = undefined) =>
  readPicture(pixelsOf(drawPosition(position, look)), options);

function canvasWith(width, height, draw) {
  const canvas = createCanvas(width, height);
  const pen = canvas.getContext('2d');
  pen.fillStyle = '#fff';
  pen.fillRect(0, 0, width, height);
  draw(pen);
  return pixelsOf(canvas);
}

describe('looks', () => {
  test.for([
    ['lines', {}],
    ['dark tiles and arrows', { ...DARK, cells: 'tiles', clues: 'arrows', distance: 0.75, rounding: 0.15 }],
    ['clues in cells of their own', { clues: 'table' }],
    ['raised towers', { cells: 'towers', distance: 0.7, type: 0.5 }],
    ['tiny digits in large cells', { pitch: 80, type: 0.2, distance: 0.3 }],
    ['a heading and a keypad', { hasControls: true }],
  ])('%s', async ([, look]) => {
    const result = await read({ puzzle: TOWERS }, look);
    expect(result).toMatchObject({ status: 'read', verdict: 'unique' });
    expect(result.puzzle).toEqual(TOWERS);
    expect(result.entries).toBeUndefined();
  });

  test.for([SUDOKU, SMALL_SUDOKU, TOWERS])(
    'a tilted, bent, blurred and shaded photo of size $size',
    async (puzzle) => {
      const result = await readPicture(photograph(drawPosition({ puzzle }), new Random(puzzle.size)));
      expect(result.puzzle).toEqual(puzzle);
    },
  );

  test('a picture on its side', async () => {
    const page = drawPosition({ puzzle: TOWERS });
    const pixels = canvasWith(page.height, page.width, (pen) => {
      pen.setTransform(0, 1, -1, 0, page.height, 0);
      pen.drawImage(page, 0, 0);
    });
    expect((await readPicture(pixels)).puzzle).toEqual(TOWERS);
  });

  test('oblong cells', async () => {
    const pixels = canvasWith(640, 360, (pen) => {
      pen.font = '24px "Test Sans"';
      pen.fillStyle = '#000';
      const rows = [
        [0, ...TOWERS.top],
        ...TOWERS.givens.map((row, at) => [TOWERS.left[at], ...row, TOWERS.right[at]]),
        [0, ...TOWERS.bottom],
      ];
      for (let cell = 0; cell < 49; cell++) {
        const [row, col] = [Math.floor(cell / 7), cell % 7];
        pen.strokeRect(60.5 + 70 * col, 40.5 + 40 * row, 70, 40);
        pen.fillText(String(rows[row][col] || ''), 88 + 70 * col, 69 + 40 * row);
      }
    });
    expect((await readPicture(pixels)).puzzle).toEqual(TOWERS);
  });

  test('a transparent picture, which is left as it was', async () => {
    const pixels = pixelsOf(drawPosition({ puzzle: TOWERS }, { page: '#0000', cell: '#0000' }));
    const before = Buffer.from(pixels.data);
    expect((await readPicture(pixels)).puzzle).toEqual(TOWERS);
    expect(before.equals(Buffer.from(pixels.data))).toBe(true);
  });

  test('of two grids, the larger', async () => {
    const pixels = canvasWith(760, 480, (pen) => {
      pen.drawImage(drawPosition({ puzzle: SMALL_SUDOKU }, { pitch: 26 }), 0, 0);
      pen.drawImage(drawPosition({ puzzle: TOWERS }), 290, 20);
    });
    expect((await readPicture(pixels)).puzzle).toEqual(TOWERS);
  });
});

describe("a player's work", () => {
  test('digits of another colour are answers, a mistake stays, and pencil marks are passed over', async () => {
    // The solution has a 5 in r1c2.
    const entries = gridOf('43... 2.3.. ..... ..... 3....');
    const notes = entries.map((row) => row.map((_, col) => (col === 3 ? [1, 2, 5] : col === 4 ? [3] : [])));
    const result = await read({ puzzle: TOWERS, entries, notes }, { pitch: 56 });
    expect([result.puzzle, result.entries]).toEqual([TOWERS, entries]);
  });

  test('a clear digit that contradicts the rest is marked, and not changed', async () => {
    const puzzle = { ...TOWERS, givens: gridOf('..... ..... .1..1 ..... ....4') };
    const result = await read({ puzzle });
    expect([result.puzzle, result.verdict]).toEqual([puzzle, 'unsolvable']);
    expect(result.doubtful).toContainEqual({ row: 2, col: 4 });
  });

  test('a puzzle with several solutions is read as it stands, and never without a doubt', async () => {
    const puzzle = { ...TOWERS, givens: undefined };
    const result = await read({ puzzle });
    expect([result.puzzle, result.verdict]).toEqual([puzzle, 'multiple']);
    expect(result.doubtful).not.toEqual([]);
  });
});

describe('no puzzle', () => {
  const random = new Random(1);
  test.for([
    ['a blank page', canvasWith(300, 200, () => {})],
    ['one pixel', canvasWith(1, 1, () => {})],
    ['a strip', canvasWith(3000, 2, () => {})],
    ['an empty grid', pixelsOf(drawPosition({ puzzle: { size: 6 } }))],
    ['noise', { width: 200, height: 200, data: new Uint8Array(160_000).map(() => random.below(256)) }],
  ])('%s', async ([, pixels]) => {
    expect(await readPicture(pixels)).toEqual({ status: 'not-found' });
  });

  test('a grid that is too large is not read in part', async () => {
    const givens = Array.from({ length: 12 }, (_, row) =>
      Array.from({ length: 12 }, (_, col) => (row === col ? (row % 9) + 1 : 0)),
    );
    expect(await read({ puzzle: { size: 12, givens } }, { pitch: 30 })).toEqual({ status: 'not-found' });
  });

  test('a grid without lines is read between the corners that are given', async () => {
    const look = { line: '#fff' };
    const [near, far] = [MARGIN, MARGIN + TOWERS.size].map((cells) => cells * PLAIN.pitch);
    const corners = [
      { x: near + 3, y: near },
      { x: far, y: near - 3 },
      { x: far + 2, y: far },
      { x: near, y: far + 3 },
    ];
    expect(await read({ puzzle: TOWERS }, look)).toEqual({ status: 'not-found' });
    expect((await read({ puzzle: TOWERS }, look, { corners, size: 5 })).puzzle).toEqual(TOWERS);
    expect((await read({ puzzle: TOWERS }, {}, { corners })).puzzle).toEqual(TOWERS);
  });
});

const pixel = { width: 1, height: 1, data: new Uint8Array(4) };
test.for([
  ['not-pixels', undefined, undefined],
  ['not-pixels', { width: 1, height: 1, data: [0, 0, 0, 0] }, undefined],
  ['pixels-length', { ...pixel, width: 2 }, undefined],
  ['picture-too-many-pixels', { ...pixel, width: 10_000, height: 5001 }, undefined],
  ['picture-size-range', pixel, { size: 10 }],
  ['picture-corners', pixel, { corners: [{ x: 0, y: 0 }] }],
])('bad arguments: %s', async ([code, image, options]) => {
  await expect(readPicture(image, options)).rejects.toMatchObject({ name: 'PuzzleError', code });
});
