// What one counting clue says at a glance.
import type { Setting, Struck } from '../../data/facts.ts';
import type { House } from '../../data/house.ts';
import type { Cell, Clue } from '../../data/puzzle.ts';
import { heightsBetween } from './heights.ts';

export interface StripFacts {
  clue: Clue;
  cells: Cell[];
}

/** The line that a clue looks along, as far as naming it goes. */
export function lineOf({ side, index }: Clue): House {
  return { kind: side === 'left' || side === 'right' ? 'row' : 'column', index, cells: [] };
}

/** All that a clue could see with the lowest struck height in its cell: the lots up to there, and the taller heights. */
export function fullestView(
  { cells }: StripFacts,
  { cell, values }: Struck,
  top: number,
): { near: Cell[]; taller: number[] } {
  return {
    near: cells.slice(0, cells.findIndex(({ row, col }) => row === cell.row && col === cell.col) + 1),
    taller: heightsBetween(Math.max(0, values[0]), top + 1),
  };
}

/** A height that stands too near a clue, which would see `most` buildings at best. */
export interface TooNear {
  cell: Cell;
  value: number;
  most: number;
}

/** For each cell, the tallest comes first. */
export function tooNear(clue: Clue, struck: readonly Struck[], { size, parks }: Setting): TooNear[] {
  return struck.flatMap(({ cell, values }) => {
    const along = lineOf(clue).kind === 'row' ? cell.col : cell.row;
    const before = clue.side === 'left' || clue.side === 'top' ? along : size - 1 - along;
    return values
      .filter((value) => value > 0)
      .reverse()
      .map((value) => ({ cell, value, most: before + 1 + size - parks - value }));
  });
}
