// Where the houses and the lines of sight lie. A cell's number is `row * size + col`.
import type { House } from '../data/house.ts';
import type { Cell, Puzzle, Side } from '../data/puzzle.ts';
import { houseFamily } from './houses.ts';
import { activeRules, type ListedRule, RULES, rowsToFill } from './rules.ts';

export interface Geometry {
  /** The cells to fill are 0 to `cellCount - 1`: all of them, or the first row of a single-line puzzle. */
  cellCount: number;
  /** Rows first, then columns, then the houses of each rule. */
  houses: readonly House[];
  /** For each cell, its positions in `houses`. */
  housesOfCell: readonly (readonly number[])[];
}

/** Each puzzle of a batch may have houses of its own. */
const MOST_GEOMETRIES = 200;
const geometries = new Map<number | string, Geometry>();

function makeGeometry(puzzle: Puzzle, rules: readonly ListedRule[], rows: number): Geometry {
  const { size } = puzzle;
  const houses = houseFamily('row', rows, size, (row, col) => row * size + col);
  if (rows === size) houses.push(...houseFamily('column', size, size, (col, row) => row * size + col));
  for (const rule of rules) houses.push(...(rule.houses?.list(puzzle) ?? []));
  const housesOfCell = Array.from({ length: rows * size }, (): number[] => []);
  for (const [position, house] of houses.entries()) {
    for (const cell of house.cells) housesOfCell[cell].push(position);
  }
  return { cellCount: rows * size, houses, housesOfCell };
}

/** Puzzles with the same houses mostly get the same object, so engines can key their tables by it, weakly. */
export function geometryOf(puzzle: Puzzle, rules: readonly ListedRule[] = activeRules(puzzle)): Geometry {
  const rows = rowsToFill(puzzle, rules);
  // A number where it can be, since making a string would take a tenth of an easy Sudoku's time.
  let key: number | string = puzzle.size * 64 + rows;
  for (const rule of rules) {
    const own = rule.houses?.key(puzzle);
    if (own === undefined) continue;
    const place = RULES.indexOf(rule) + 1;
    key =
      typeof own === 'number' && typeof key === 'number' && key < 2 ** 12
        ? (key * 64 + place) * 64 + own
        : `${key} ${place} ${own}`;
  }
  let geometry = geometries.get(key);
  if (!geometry) {
    if (geometries.size === MOST_GEOMETRIES) geometries.clear();
    geometry = makeGeometry(puzzle, rules, rows);
    geometries.set(key, geometry);
  }
  return geometry;
}

/** Where no value may repeat. Under a single line that takes in the columns, though they are never filled. */
export function housesToCheck(puzzle: Puzzle): readonly House[] {
  const { size } = puzzle;
  const { houses, cellCount } = geometryOf(puzzle);
  return cellCount === size * size ? houses : [...houses, ...geometryOf({ size }).houses.slice(size)];
}

export function cellAt(size: number, cell: number): Cell {
  return { row: Math.floor(cell / size), col: cell % size };
}

/** The cells of a row or column as seen from one side, nearest first. */
export function stripCells(size: number, side: Side, index: number): number[] {
  const cells: number[] = [];
  for (let distance = 0; distance < size; distance++) {
    const along = side === 'top' || side === 'left' ? distance : size - 1 - distance;
    cells.push(side === 'left' || side === 'right' ? index * size + along : along * size + index);
  }
  return cells;
}
