// The flat picture of a puzzle: its grid inside a frame of clues.

import {
  type Cell,
  type Clue,
  EMPTY,
  type Grid,
  hasClues,
  listClues,
  PARK,
  type Puzzle,
  tallestHeight,
} from '../data/puzzle.ts';
import { symbolOf } from '../data/symbols.ts';
import type { Candidates } from '../model/step.ts';
import { assertGrid, assertPuzzle } from '../model/validate.ts';
import { type Drawing, label, type Point, placed, type Shape, sizeToFit } from './drawing.ts';
import { PALETTES, type Palette } from './palette.ts';

export interface GridOptions {
  /** Heights to write in beside the givens: a solution, or part of one. */
  grid?: Grid;
  palette?: Palette;
  /** Number the rows and columns (r1, c1), for text that refers to them. */
  coordinates?: boolean;
  /** Pencil marks for the empty cells, each in a fixed place. */
  candidates?: Candidates;
  /** Cells to draw a ring in. */
  ringed?: readonly Cell[];
  /** The largest height of a digit's type, in drawing units, so that huge cells get no huge digits. */
  maxTextSize?: number;
}

/** The side of a cell, in drawing units. */
export const CELL: number = 40;

const THIN = 0.7;
const COORDINATE_BAND = 0.55 * CELL;

function textSize({ maxTextSize = CELL }: GridOptions): number {
  return Math.min(0.55 * CELL, maxTextSize);
}

/** Large grids are printed with small cells, where boxes need a heavier line to stand out. */
function thickLine({ size, box }: Pick<Puzzle, 'size' | 'box'>): number {
  return Math.min(4, (box ? 2 : 1) + 0.15 * size);
}

/** The room for clues on every side of the grid. */
function clueBand(puzzle: Puzzle, options: GridOptions): number {
  return hasClues(puzzle) ? 1.45 * textSize(options) : thickLine(puzzle);
}

function square({ row, col }: Cell, fill: string): Shape {
  return { kind: 'rect', x: col * CELL, y: row * CELL, width: CELL, height: CELL, fill };
}

function allCells(size: number): Cell[] {
  return Array.from({ length: size * size }, (_, cell) => ({
    row: Math.floor(cell / size),
    col: cell % size,
  }));
}

/** Shading marks the diagonals, or the rows of a single-line puzzle that are not to be filled. */
function shading({ size, diagonals, singleLine }: Puzzle, palette: Palette): Shape[] {
  const isShaded = ({ row, col }: Cell): boolean | undefined =>
    singleLine ? row > 0 : diagonals && (row === col || row + col === size - 1);
  return allCells(size)
    .filter(isShaded)
    .map((cell) => square(cell, palette.shade));
}

function rulings({ size, box, singleLine }: Puzzle, { ink }: Palette): Shape[] {
  const side = size * CELL;
  const shapes: Shape[] = [];
  const rule = (from: Point, to: Point, thick: boolean | undefined): void => {
    shapes.push({
      kind: 'line',
      points: [from, to],
      stroke: ink,
      lineWidth: thick ? thickLine({ size, box }) : THIN,
    });
  };
  for (let at = 1; at < size; at++) {
    rule([at * CELL, 0], [at * CELL, side], box && at % box[0] === 0);
    rule([0, at * CELL], [side, at * CELL], singleLine ? at === 1 : box && at % box[1] === 0);
  }
  shapes.push({
    kind: 'rect',
    x: 0,
    y: 0,
    width: side,
    height: side,
    stroke: ink,
    lineWidth: thickLine({ size, box }),
  });
  return shapes;
}

function cluePoint({ side, index }: Clue, size: number, band: number): Point {
  const along = (index + 0.5) * CELL;
  const across = side === 'top' || side === 'left' ? -0.55 * band : size * CELL + 0.55 * band;
  return side === 'top' || side === 'bottom' ? [along, across] : [across, along];
}

function clueLabels(puzzle: Puzzle, options: GridOptions, { ink }: Palette): Shape[] {
  const clues = listClues(puzzle);
  const band = clueBand(puzzle, options);
  const texts = clues.map(({ value }) => String(value));
  const size = sizeToFit(texts, 0.92 * textSize(options), 0.76 * band);
  return clues.map((clue, at) => label(texts[at], cluePoint(clue, puzzle.size, band), size, ink, true));
}

/** A park is a drawn cross, so that it cannot be taken for a symbol. */
export function parkMark([x, y]: Point, size: number, stroke: string, bold?: boolean): Shape[] {
  const reach = 0.3 * size;
  return [reach, -reach].map((rise) => ({
    kind: 'line',
    points: [
      [x - reach, y - rise],
      [x + reach, y + rise],
    ],
    stroke,
    lineWidth: size * (bold ? 0.16 : 0.08),
  }));
}

export function symbolsOf(puzzle: Puzzle): string[] {
  return Array.from({ length: tallestHeight(puzzle) }, (_, at) => symbolOf(puzzle, at + 1));
}

function cellLabels(puzzle: Puzzle, options: GridOptions, palette: Palette): Shape[] {
  const size = sizeToFit(symbolsOf(puzzle), textSize(options), 0.74 * CELL);
  return allCells(puzzle.size).flatMap(({ row, col }) => {
    const given = puzzle.givens?.[row][col] ?? EMPTY;
    const value = given || (options.grid?.[row][col] ?? EMPTY);
    if (value === EMPTY) return [];
    const middle: Point = [(col + 0.5) * CELL, (row + 0.5) * CELL];
    const colour = given ? palette.ink : palette.answer;
    if (value === PARK) return parkMark(middle, textSize(options), colour, given !== EMPTY);
    return [label(symbolOf(puzzle, value), middle, size, colour, given !== EMPTY)];
  });
}

function pencilMarks(puzzle: Puzzle, { candidates, grid }: GridOptions, { softInk }: Palette): Shape[] {
  if (!candidates) return [];
  const tallest = tallestHeight(puzzle);
  const places = tallest + (puzzle.parks ? 1 : 0);
  const across = Math.ceil(Math.sqrt(places));
  const down = Math.ceil(places / across);
  const size = sizeToFit(symbolsOf(puzzle), 0.29 * CELL, (0.72 * CELL) / across);
  const isOpen = ({ row, col }: Cell): boolean => !puzzle.givens?.[row][col] && !grid?.[row][col];
  const offset = (at: number, count: number): number => 0.06 + (0.88 * (at + 0.5)) / count;
  return allCells(puzzle.size)
    .filter(isOpen)
    .flatMap(({ row, col }) =>
      candidates[row][col].flatMap((value) => {
        const place = value === PARK ? tallest : value - 1;
        const x = (col + offset(place % across, across)) * CELL;
        const y = (row + offset(Math.floor(place / across), down)) * CELL;
        return value === PARK
          ? parkMark([x, y], size, softInk)
          : label(symbolOf(puzzle, value), [x, y], size, softInk);
      }),
    );
}

function ring({ row, col }: Cell, { ink }: Palette): Shape {
  const [x, y] = [(col + 0.5) * CELL, (row + 0.5) * CELL];
  return { kind: 'circle', x, y, radius: 0.43 * CELL, stroke: ink, lineWidth: 1.5 * THIN };
}

function coordinateLabels(size: number, band: number, { softInk }: Palette): Shape[] {
  const outside = -band - COORDINATE_BAND / 2;
  const type = sizeToFit([`c${size}`], 0.32 * CELL, 1.2 * COORDINATE_BAND);
  return Array.from({ length: size }, (_, at) => [
    label(`c${at + 1}`, [(at + 0.5) * CELL, outside], type, softInk),
    label(`r${at + 1}`, [outside, (at + 0.5) * CELL], type, softInk),
  ]).flat();
}

export function puzzleName(puzzle: Puzzle): string {
  const kind = puzzle.box ? (hasClues(puzzle) ? 'Skyscraper Sudoku' : 'Sudoku') : 'Skyscrapers';
  return `${puzzle.size}×${puzzle.size} ${kind}`;
}

/** The width and height of `drawGrid`'s picture, without drawing it. */
export function gridExtent(puzzle: Puzzle, options: GridOptions = {}): number {
  return puzzle.size * CELL + 2 * clueBand(puzzle, options) + (options.coordinates ? COORDINATE_BAND : 0);
}

/** Givens and clues are bold; what `grid` adds is not. */
export function drawGrid(puzzle: Puzzle, options: GridOptions = {}): Drawing {
  assertPuzzle(puzzle);
  const { grid, coordinates, ringed = [], palette = PALETTES.print } = options;
  if (grid) assertGrid(puzzle, grid, 'the grid');
  const band = clueBand(puzzle, options);
  const shapes = [
    ...shading(puzzle, palette),
    ...rulings(puzzle, palette),
    ...clueLabels(puzzle, options, palette),
    ...cellLabels(puzzle, options, palette),
    ...pencilMarks(puzzle, options, palette),
    ...ringed.map((cell) => ring(cell, palette)),
    ...(coordinates ? coordinateLabels(puzzle.size, band, palette) : []),
  ];
  const corner = band + (coordinates ? COORDINATE_BAND : 0);
  const extent = gridExtent(puzzle, options);
  const description = `${puzzleName(puzzle)}${grid ? ', filled in' : ''}`;
  return { width: extent, height: extent, description, shapes: [placed(shapes, corner, corner)] };
}
