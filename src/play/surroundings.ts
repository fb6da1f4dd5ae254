// What bears on one cell: the houses through it, and the markings that it is part of.
import type { RuleMarking } from '../data/marking.ts';
import { type Cell, type Grid, type Mark, PARK, type Puzzle } from '../data/puzzle.ts';
import { cellAt, housesToCheck } from '../model/geometry.ts';
import { listMarkings, valuesUnder } from '../model/markings.ts';
import { RULES } from '../model/rules.ts';

export function housesAround(puzzle: Puzzle, { row, col }: Cell): Cell[][] {
  const { size } = puzzle;
  const houses = housesToCheck(puzzle).filter(({ cells }) => cells.includes(row * size + col));
  return houses.map(({ cells }) => cells.map((cell) => cellAt(size, cell)));
}

/** How many of this value one house holds. */
export function roomFor(puzzle: Puzzle, value: number): number {
  return value === PARK ? (puzzle.parks ?? 0) : 1;
}

export function isUsedUp(puzzle: Puzzle, grid: Grid, house: Cell[], value: number): boolean {
  return house.filter(({ row, col }) => grid[row][col] === value).length >= roomFor(puzzle, value);
}

export function markingsAround(puzzle: Puzzle, { row, col }: Cell): RuleMarking[] {
  return listMarkings(puzzle).filter(({ cells }) =>
    cells.some((cell) => cell.row === row && cell.col === col),
  );
}

/** Whether the value would break a marking that holds so far. */
export function wouldBreak(marking: RuleMarking, grid: Grid, { row, col, value }: Mark): boolean {
  const { markings } = RULES.find(({ id }) => id === marking.rule) ?? {};
  const isBrokenIn = (filled: Grid): boolean =>
    markings?.isBroken(marking, valuesUnder(marking, filled)) ?? false;
  return !isBrokenIn(grid) && isBrokenIn(grid.with(row, grid[row].with(col, value)));
}
