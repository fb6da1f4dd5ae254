// Where the houses and the lines of sight lie. A cell's number is `row * size + col`.
import type { Cell, Puzzle, Side } from '../data/puzzle.ts';

export type HouseKind = 'row' | 'column' | 'box' | 'diagonal';

/** `size` cells that hold every height once, and every park. */
export interface House {
  kind: HouseKind;
  /** Among its kind: boxes count in reading order, and diagonal 0 starts top left. */
  index: number;
  cells: readonly number[];
}

export interface Geometry {
  /** The cells to fill are 0 to `cellCount - 1`: all of them, or the first row of a single-line puzzle. */
  cellCount: number;
  /** Rows first, then columns, boxes and diagonals. */
  houses: readonly House[];
  /** For each cell, its positions in `houses`. */
  housesOfCell: readonly (readonly number[])[];
}

export type Shape = Pick<Puzzle, 'size' | 'box' | 'diagonals' | 'singleLine'>;

function listHouses({ size, box, diagonals, singleLine }: Shape): House[] {
  const family = (kind: HouseKind, count: number, cellAt: (index: number, at: number) => number): House[] =>
    Array.from({ length: count }, (_, index) => ({
      kind,
      index,
      cells: Array.from({ length: size }, (_, at) => cellAt(index, at)),
    }));
  const houses = family('row', singleLine ? 1 : size, (row, col) => row * size + col);
  if (singleLine) return houses;
  houses.push(...family('column', size, (col, row) => row * size + col));
  if (box) {
    const [width, height] = box;
    const cellOfBox = (index: number, at: number): number => {
      const row = Math.floor(index / height) * height + Math.floor(at / width);
      return row * size + (index % height) * width + (at % width);
    };
    houses.push(...family('box', size, cellOfBox));
  }
  if (diagonals)
    houses.push(...family('diagonal', 2, (which, row) => row * size + (which ? size - 1 - row : row)));
  return houses;
}

const geometries = new Map<number, Geometry>();

/** Puzzles of one shape get the same object, so engines can key their tables by it. */
export function geometryOf(shape: Shape): Geometry {
  const key =
    (shape.size * 64 + (shape.box?.[0] ?? 0)) * 4 + (shape.diagonals ? 2 : 0) + (shape.singleLine ? 1 : 0);
  let geometry = geometries.get(key);
  if (!geometry) {
    const cellCount = shape.singleLine ? shape.size : shape.size * shape.size;
    const houses = listHouses(shape);
    const housesOfCell = Array.from({ length: cellCount }, (): number[] => []);
    for (const [position, house] of houses.entries()) {
      for (const cell of house.cells) housesOfCell[cell].push(position);
    }
    geometry = { cellCount, houses, housesOfCell };
    geometries.set(key, geometry);
  }
  return geometry;
}

export function cellAt(size: number, cell: number): Cell {
  return { row: Math.floor(cell / size), col: cell % size };
}

/** The cells of a row or column as seen from one side, nearest first. */
export function stripCells(size: number, side: Side, index: number): number[] {
  return Array.from({ length: size }, (_, distance) => {
    const along = side === 'top' || side === 'left' ? distance : size - 1 - distance;
    return side === 'left' || side === 'right' ? index * size + along : along * size + index;
  });
}

export function houseName({ kind, index }: Pick<House, 'kind' | 'index'>): string {
  if (kind === 'diagonal') return index === 0 ? 'the falling diagonal' : 'the rising diagonal';
  return `${kind} ${index + 1}`;
}
