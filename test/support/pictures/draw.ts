// Draws a puzzle as some app or newspaper might, so that no picture has to be kept in the project.
import { createRequire } from 'node:module';
import { type Canvas, createCanvas, GlobalFonts, type SKRSContext2D } from '@napi-rs/canvas';
import { type Grid, type Puzzle, SIDES, type Side } from '../../../src/data/puzzle.ts';
import type { Pixels } from '../../../src/picture/types.ts';

GlobalFonts.registerFromPath(
  createRequire(import.meta.url).resolve('dejavu-fonts-ttf/ttf/DejaVuSans.ttf'),
  'Test Sans',
);

export interface Look {
  cells: 'lines' | 'tiles' | 'towers' | 'dashes' | 'chequered' | 'cards' | 'discs';
  clues: 'bare' | 'tiles' | 'arrows' | 'table' | 'discs' | 'pointers';
  /** Pixels from one cell to the next. */
  pitch: number;
  /** These are shares of the pitch. */
  gap: number;
  rounding: number;
  type: number;
  distance: number;
  font: string;
  weight: 'normal' | 'bold';
  page: string;
  cell: string;
  line: string;
  ink: string;
  answer: string;
  /** A heading above, and a keypad below. */
  hasControls: boolean;
}

export const PLAIN: Look = {
  cells: 'lines',
  clues: 'bare',
  pitch: 44,
  gap: 0.12,
  rounding: 0,
  type: 0.65,
  distance: 0.5,
  font: 'Test Sans',
  weight: 'normal',
  page: '#fff',
  cell: '#fff',
  line: '#222',
  ink: '#111',
  answer: '#1558d6',
  hasControls: false,
};

export interface Position {
  puzzle: Puzzle;
  entries?: Grid;
  /** Pencil marks, by row and column. */
  notes?: number[][][];
}

/** The grid's top left corner is this many cells from that of the picture. */
export const MARGIN = 2.5;

class Painter {
  readonly canvas: Canvas;
  readonly pen: SKRSContext2D;
  readonly look: Look;

  constructor(size: number, look: Look) {
    const side = Math.round((size + 2 * MARGIN) * look.pitch);
    this.look = look;
    this.canvas = createCanvas(side, side + (look.hasControls ? look.pitch : 0));
    this.pen = this.canvas.getContext('2d');
    this.pen.fillStyle = look.page;
    this.pen.fillRect(0, 0, side, this.canvas.height);
    this.pen.translate(MARGIN * look.pitch, MARGIN * look.pitch);
    this.pen.strokeStyle = look.line;
    this.pen.lineWidth = Math.max(1, look.pitch / 45);
  }

  text(text: string, x: number, y: number, colour: string, type: number = this.look.type): void {
    const { pen, look } = this;
    pen.font = `${look.weight} ${Math.round(type * look.pitch)}px "${look.font}"`;
    pen.textAlign = 'center';
    pen.fillStyle = colour;
    pen.fillText(text, x * look.pitch, (y + 0.36 * type) * look.pitch);
  }

  path(points: number[][], fill?: string): void {
    const { pen, look } = this;
    pen.beginPath();
    for (const [x, y] of points) pen.lineTo(x * look.pitch, y * look.pitch);
    if (fill) {
      pen.closePath();
      pen.fillStyle = fill;
      pen.fill();
    }
    pen.stroke();
  }

  tile(x: number, y: number, side: number, rounding: number, fill: string, hasOutline: boolean): void {
    const { pen, look } = this;
    const [left, top, length] = [x - side / 2, y - side / 2, side].map((share) => share * look.pitch);
    pen.beginPath();
    pen.roundRect(left, top, length, length, rounding * length);
    pen.fillStyle = fill;
    pen.fill();
    if (hasOutline) pen.stroke();
  }
}

/** Gives the middle of the cell's face. */
function drawCell(painter: Painter, row: number, col: number, height: number): [number, number] {
  const { look, pen } = painter;
  const rise = look.cells === 'towers' ? height / 4 : 0;
  const [x, y] = [col + 0.5 + rise / 2, row + 0.5 - rise];
  if (rise > 0) {
    painter.path(
      [
        [col, row],
        [col, row + 1],
        [x - 0.5, y + 0.5],
        [x - 0.5, y - 0.5],
      ],
      look.cell,
    );
    painter.path(
      [
        [col, row + 1],
        [col + 1, row + 1],
        [x + 0.5, y + 0.5],
        [x - 0.5, y + 0.5],
      ],
      look.cell,
    );
  }
  pen.save();
  if (look.cells === 'dashes') pen.setLineDash([look.pitch / 10, look.pitch / 10]);
  if (look.cells === 'cards')
    Object.assign(pen, { shadowColor: '#0008', shadowBlur: look.pitch / 10, shadowOffsetY: 2 });
  if (look.cells === 'chequered')
    painter.tile(x, y, 1, 0, (row + col) % 2 ? look.cell : `${look.line}30`, false);
  else if (['tiles', 'cards', 'discs'].includes(look.cells)) {
    painter.tile(
      x,
      y,
      1 - look.gap,
      look.cells === 'discs' ? 0.5 : look.rounding,
      look.cell,
      look.cell === look.page,
    );
  } else painter.tile(x, y, 1, 0, look.cell, true);
  pen.restore();
  return [x, y];
}

const OUTWARDS: Record<Side, [number, number]> = {
  top: [0, -1],
  bottom: [0, 1],
  left: [-1, 0],
  right: [1, 0],
};

function drawClue(painter: Painter, size: number, side: Side, index: number, value: number): void {
  const { look } = painter;
  const [dx, dy] = OUTWARDS[side];
  const distance = look.clues === 'table' ? 0.5 : look.distance;
  const [x, y] = [dx, dy].map((step) => (step === 0 ? index + 0.5 : step < 0 ? -distance : size + distance));
  const turned = (points: number[][]): number[][] =>
    points.map(([out, along]) => [x + out * dx + along * dy, y + out * dy + along * dx]);
  if (look.clues === 'table') drawCell(painter, y - 0.5, x - 0.5, 0);
  if (value === 0) return;
  if (look.clues === 'tiles') painter.tile(x, y, 0.85, look.rounding, `${look.line}30`, false);
  if (look.clues === 'discs') painter.tile(x, y, 0.8, 0.5, look.ink, false);
  if (look.clues === 'arrows')
    painter.path(
      turned([
        [0.34, 0.34],
        [-0.27, 0.34],
        [-0.5, 0],
        [-0.27, -0.34],
        [0.34, -0.34],
      ]),
      `${look.line}30`,
    );
  if (look.clues === 'pointers')
    painter.path(
      turned([
        [-0.34, 0.1],
        [-0.46, 0],
        [-0.34, -0.1],
      ]),
      look.line,
    );
  painter.text(String(value), x, y, look.clues === 'discs' ? look.page : look.ink, look.type * 0.9);
}

export function drawPosition({ puzzle, entries, notes }: Position, style: Partial<Look> = {}): Canvas {
  const { size, box, givens } = puzzle;
  const look = { ...PLAIN, ...style };
  const painter = new Painter(size, look);
  for (let row = 0; row < size; row++) {
    for (let col = size - 1; col >= 0; col--) {
      const [given, answer] = [givens?.[row][col], entries?.[row][col]];
      const [x, y] = drawCell(painter, row, col, (given || answer || 0) / size);
      if (given || answer) painter.text(String(given || answer), x, y, given ? look.ink : look.answer);
      for (const note of given || answer ? [] : (notes?.[row][col] ?? [])) {
        painter.text(
          String(note),
          x + (((note - 1) % 3) - 1) * 0.26,
          y + (Math.floor((note - 1) / 3) - 1) * 0.26,
          look.answer,
          0.24,
        );
      }
    }
  }
  for (const side of SIDES) {
    for (let index = 0; index < size; index++)
      drawClue(painter, size, side, index, puzzle[side]?.[index] ?? 0);
  }
  if (box) {
    painter.pen.lineWidth *= 3;
    for (let at = 0; at <= size; at += box[0])
      painter.path([
        [at, 0],
        [at, size],
      ]);
    for (let at = 0; at <= size; at += box[1])
      painter.path([
        [0, at],
        [size, at],
      ]);
  }
  if (look.hasControls) {
    painter.text('Level 27   3:45', size / 2, -look.distance - 1.05, look.ink, 0.5);
    for (let key = 0; key < size; key++) {
      painter.tile(key + 0.5, size + look.distance + 1.5, 0.85, 0.15, `${look.answer}30`, false);
      painter.text(String(key + 1), key + 0.5, size + look.distance + 1.5, look.ink);
    }
  }
  return painter.canvas;
}

export function pixelsOf(canvas: Canvas): Pixels {
  const { width, height, data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
  return { width, height, data };
}

export function canvasOf({ width, height, data }: Pixels): Canvas {
  const canvas = createCanvas(width, height);
  const image = canvas.getContext('2d').createImageData(width, height);
  image.data.set(data);
  canvas.getContext('2d').putImageData(image, 0, 0);
  return canvas;
}
