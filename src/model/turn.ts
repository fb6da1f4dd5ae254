// The eight ways to rotate or mirror a board.
import { relabelled } from '../data/areas.ts';
import type { Cell, Grid } from '../data/puzzle.ts';

/** Bit 0 mirrors left and right, bit 1 top and bottom; bit 2 then swaps rows with columns. 0 changes nothing. */
export const SYMMETRIES: readonly number[] = [0, 1, 2, 3, 4, 5, 6, 7];

export function swapsAxes(symmetry: number): boolean {
  return (symmetry & 4) !== 0;
}

export function transformCell(cell: Cell, size: number, symmetry: number): Cell {
  const col = symmetry & 1 ? size - 1 - cell.col : cell.col;
  const row = symmetry & 2 ? size - 1 - cell.row : cell.row;
  return swapsAxes(symmetry) ? { row: col, col: row } : { row, col };
}

export function transformGrid(grid: Grid, symmetry: number): Grid {
  const rows = symmetry & 2 ? grid.toReversed() : grid;
  const mirrored = rows.map((row) => (symmetry & 1 ? row.toReversed() : [...row]));
  return swapsAxes(symmetry) ? mirrored.map((_, col) => mirrored.map((row) => row[col])) : mirrored;
}

/** One symmetry, as a rule gets it. Since no rule imports this file's code, a program that only solves has none of it. */
export interface Turn {
  swapsAxes: boolean;
  /** A map of areas, turned and labelled anew in reading order. */
  areas(labels: Grid): Grid;
}

export function turnBy(symmetry: number): Turn {
  return { swapsAxes: swapsAxes(symmetry), areas: (labels) => relabelled(transformGrid(labels, symmetry)) };
}
