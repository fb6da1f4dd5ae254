// The plain rule checker. It shares no reasoning with any solver, so it can judge them all.

import {
  type Cell,
  type Clue,
  EMPTY,
  type Grid,
  listClues,
  listGivens,
  PARK,
  type Puzzle,
} from '../data/puzzle.ts';
import { symbolOf } from '../data/symbols.ts';
import { cellName, cluePlace, counted, listInWords } from '../language/en/names.ts';
import { cellAt, geometryOf, type House, houseName, stripCells } from './geometry.ts';
import { clueOf, stripValues } from './sight.ts';
import { assertGrid, assertPuzzle } from './validate.ts';

export interface Violation {
  rule: 'empty' | 'given' | 'repeat' | 'clue' | 'outside-line';
  cells: Cell[];
  message: string;
  /** The clue that is not met, when the rule is `clue`. */
  clue?: Clue;
}

export interface Verdict {
  valid: boolean;
  violations: Violation[];
}

function cellsWhere(grid: Grid, test: (value: number, cell: Cell) => boolean): Cell[] {
  return grid.flatMap((values, row) =>
    values.flatMap((value, col) => (test(value, { row, col }) ? [{ row, col }] : [])),
  );
}

function areInWords(cells: Cell[]): string {
  const names = cells.slice(0, 6).map(cellName);
  if (cells.length > names.length) names.push(`${cells.length - names.length} more`);
  return `${listInWords(names)} ${cells.length === 1 ? 'is' : 'are'}`;
}

function wronglyFilled(puzzle: Puzzle, grid: Grid): Violation[] {
  const isToFill = ({ row }: Cell): boolean => row === 0 || !puzzle.singleLine;
  const isGiven = ({ row, col }: Cell): boolean => Boolean(puzzle.givens?.[row][col]);
  const empty = cellsWhere(grid, (value, cell) => value === EMPTY && isToFill(cell) && !isGiven(cell));
  const outside = cellsWhere(grid, (value, cell) => value !== EMPTY && !isToFill(cell) && !isGiven(cell));
  const violations: Violation[] = [];
  if (empty.length > 0)
    violations.push({ rule: 'empty', cells: empty, message: `${areInWords(empty)} empty.` });
  if (outside.length > 0) {
    const message = `${areInWords(outside)} filled, but a single-line puzzle completes only row 1.`;
    violations.push({ rule: 'outside-line', cells: outside, message });
  }
  return violations;
}

function changedGivens(puzzle: Puzzle, grid: Grid): Violation[] {
  return listGivens(puzzle)
    .filter(({ row, col, value }) => grid[row][col] !== value)
    .map(({ row, col, value }) => {
      const found = grid[row][col] === EMPTY ? 'is empty' : `holds ${symbolOf(puzzle, grid[row][col])}`;
      const message = `${cellName({ row, col })} is given as ${symbolOf(puzzle, value)}, but ${found}.`;
      return { rule: 'given', cells: [{ row, col }], message };
    });
}

function repeats(puzzle: Puzzle, grid: Grid, house: House): Violation[] {
  const cells = house.cells.map((cell) => cellAt(puzzle.size, cell));
  const values = new Set(cells.map(({ row, col }) => grid[row][col]));
  values.delete(EMPTY);
  return [...values].flatMap((value): Violation[] => {
    const holders = cells.filter(({ row, col }) => grid[row][col] === value);
    const allowed = value === PARK ? (puzzle.parks ?? 0) : 1;
    if (holders.length <= allowed) return [];
    const where = listInWords(holders.map(cellName));
    const message =
      value === PARK
        ? `There are ${holders.length} parks in ${houseName(house)} (${where}), but it has room for ${allowed}.`
        : `The ${symbolOf(puzzle, value)} is repeated in ${houseName(house)}: ${where}.`;
    return [{ rule: 'repeat', cells: holders, message }];
  });
}

function unmetClue(puzzle: Puzzle, grid: Grid, clue: Clue): Violation[] {
  const heights = stripValues(grid, clue.side, clue.index);
  const shown = clueOf(heights, puzzle.sums);
  if (heights.includes(EMPTY) || shown === clue.value) return [];
  const found = puzzle.sums ? `heights that add up to ${shown}` : counted(shown, 'building');
  const message = `The ${clue.value} ${cluePlace(clue.side, clue.index)} sees ${found}.`;
  const cells = stripCells(puzzle.size, clue.side, clue.index).map((cell) => cellAt(puzzle.size, cell));
  return [{ rule: 'clue', cells, message, clue }];
}

/** Checks a grid against every rule. Empty cells are one violation; clues are judged on full lines only. */
export function verify(puzzle: Puzzle, grid: Grid): Verdict {
  assertPuzzle(puzzle);
  assertGrid(puzzle, grid, 'the grid');
  const houses = puzzle.singleLine
    ? geometryOf({ size: puzzle.size }).houses.filter(({ kind, index }) => kind === 'column' || index === 0)
    : geometryOf(puzzle).houses;
  const violations = [
    ...changedGivens(puzzle, grid),
    ...houses.flatMap((house) => repeats(puzzle, grid, house)),
    ...listClues(puzzle).flatMap((clue) => unmetClue(puzzle, grid, clue)),
    ...wronglyFilled(puzzle, grid),
  ];
  return { valid: violations.length === 0, violations };
}
