// The flat picture of a puzzle: its grid inside a frame of clues.

import { type Cell, EMPTY, type Grid, PARK, type Puzzle, tallestHeight } from '../data/puzzle.ts';
import { symbolOf } from '../data/symbols.ts';
import { describingWords } from '../language/areas/describing.ts';
import type { LanguageOptions } from '../language/languages.ts';
import { describeGenre } from '../model/describe.ts';
import { cellAt } from '../model/geometry.ts';
import { assertGrid, assertPuzzle } from '../model/validate.ts';
import { clueFrameOf, clueShapes } from './clue-frame.ts';
import { CELL, type Drawing, label, type Point, placed, type Shape, sizeToFit } from './drawing.ts';
import { figureShape, type Surface, wallShape } from './figures.ts';
import type { Ornaments } from './ornament.ts';
import { ornamentsOf } from './ornaments.ts';
import { PALETTES, type Palette } from './palette.ts';

export interface GridOptions extends LanguageOptions {
  /** Heights to write in beside the givens: a solution, or part of one. */
  grid?: Grid;
  palette?: Palette;
  /** Number the rows and columns (r1, c1), for text that refers to them. */
  coordinates?: boolean;
  /** More shapes, from the grid's top left corner: under the rules' ornaments, over those, and over everything. */
  beneath?: Shape[];
  behindDigits?: Shape[];
  above?: Shape[];
  /** The largest height of a digit's type, in drawing units, so that huge cells get no huge digits. */
  maxTextSize?: number;
  /** For cells of a few millimetres: digits that fill them, and lines that a press can still print. */
  isMiniature?: boolean;
}

const THIN = 0.7;
const MINIATURE_THIN = 1.4;
const COORDINATE_BAND = 0.55 * CELL;

function textSize({ maxTextSize = CELL, isMiniature }: GridOptions): number {
  return Math.min((isMiniature ? 0.7 : 0.55) * CELL, maxTextSize);
}

/** Large grids are printed with small cells, where walls need a heavier line to stand out. */
function thickLine(size: number, hasWalls: boolean): number {
  return Math.min(4, (hasWalls ? 2 : 1) + 0.15 * size);
}

/** The room on every side of the grid, for its clues or else for its border. */
function clueBand(puzzle: Puzzle, options: GridOptions): number {
  return clueFrameOf(puzzle, textSize(options)).band || thickLine(puzzle.size, true);
}

export function square({ row, col }: Cell, fill: string): Shape {
  return { kind: 'rect', x: col * CELL, y: row * CELL, width: CELL, height: CELL, fill };
}

function allCells(size: number): Cell[] {
  return Array.from({ length: size * size }, (_, cell) => cellAt(size, cell));
}

function rulings(size: number, { walls }: Ornaments, surface: Surface, thinWidth: number): Shape[] {
  const [side, stroke] = [size * CELL, surface.palette.ink];
  const lineWidth = thickLine(size, walls.length > 0) + 2 * (thinWidth - THIN);
  const thin = (...points: Point[]): Shape => ({ kind: 'line', points, stroke, lineWidth: thinWidth });
  const places = Array.from({ length: size - 1 }, (_, at) => (at + 1) * CELL);
  return [
    ...places.flatMap((at) => [thin([at, 0], [at, side]), thin([0, at], [side, at])]),
    ...walls.map((wall) => wallShape(wall, surface, stroke, lineWidth)),
    { kind: 'rect', x: 0, y: 0, width: side, height: side, stroke, lineWidth },
  ];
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

/** Of the type in the cells, in drawing units. */
export function cellTextSize(puzzle: Puzzle, options: GridOptions): number {
  return sizeToFit(symbolsOf(puzzle), textSize(options), 0.74 * CELL);
}

function cellLabels(puzzle: Puzzle, options: GridOptions, palette: Palette): Shape[] {
  const size = cellTextSize(puzzle, options);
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

function coordinateLabels(size: number, band: number, { softInk }: Palette, lang?: string): Shape[] {
  const { columnTag, rowTag } = describingWords.in(lang).pictures;
  const outside = -band - COORDINATE_BAND / 2;
  const type = sizeToFit([columnTag(size - 1)], 0.32 * CELL, 1.2 * COORDINATE_BAND);
  return Array.from({ length: size }, (_, at) => [
    label(columnTag(at), [(at + 0.5) * CELL, outside], type, softInk),
    label(rowTag(at), [outside, (at + 0.5) * CELL], type, softInk),
  ]).flat();
}

export function puzzleName(puzzle: Puzzle, lang?: string): string {
  return describingWords.in(lang).pictures.name(puzzle.size, describeGenre([puzzle], lang));
}

/** The width and height of `drawGrid`'s picture, without drawing it. */
export function gridExtent(puzzle: Puzzle, options: GridOptions = {}): number {
  return puzzle.size * CELL + 2 * clueBand(puzzle, options) + (options.coordinates ? COORDINATE_BAND : 0);
}

/**
 * A valid puzzle's picture without its description or coordinates, which would bring every language into a bundle.
 * Givens and clues are bold; what `grid` adds is not.
 */
export function drawWordlessGrid(puzzle: Puzzle, options: GridOptions): Omit<Drawing, 'description'> {
  const {
    grid,
    coordinates,
    beneath = [],
    behindDigits = [],
    above = [],
    palette = PALETTES.print,
  } = options;
  if (grid) assertGrid(puzzle, grid, 'grid');
  const band = clueBand(puzzle, options);
  const [ornaments, surface] = [ornamentsOf(puzzle), { palette, unit: CELL }];
  const figures = (over: boolean): Shape[] =>
    ornaments.figures
      .filter((figure) => Boolean(figure.over) === over)
      .map((figure) => figureShape(figure, surface));
  const shapes = [
    ...beneath,
    ...ornaments.shaded.map((cell) => square(cellAt(puzzle.size, cell), palette.shade)),
    ...figures(false),
    ...behindDigits,
    ...rulings(puzzle.size, ornaments, surface, options.isMiniature ? MINIATURE_THIN : THIN),
    ...clueShapes(puzzle, clueFrameOf(puzzle, textSize(options)), palette.ink),
    ...cellLabels(puzzle, options, palette),
    ...figures(true),
    ...above,
  ];
  const corner = band + (coordinates ? COORDINATE_BAND : 0);
  const extent = gridExtent(puzzle, options);
  return { width: extent, height: extent, shapes: [placed(shapes, corner, corner)] };
}

export function drawGrid(puzzle: Puzzle, options: GridOptions = {}): Drawing {
  assertPuzzle(puzzle);
  const { grid, lang, coordinates, above = [], palette = PALETTES.print } = options;
  const tags = coordinates ? coordinateLabels(puzzle.size, clueBand(puzzle, options), palette, lang) : [];
  const name = puzzleName(puzzle, lang);
  const description = grid ? describingWords.in(lang).pictures.filledGrid(name) : name;
  return { ...drawWordlessGrid(puzzle, { ...options, above: [...above, ...tags] }), description };
}
