// The plain rule checker. It shares no reasoning with any solver, so it can judge them all.

import type { House } from '../data/house.ts';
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
import { describingWords } from '../language/areas/describing.ts';
import type { LanguageOptions } from '../language/languages.ts';
import type { DescribingWords } from '../language/shapes.ts';
import { cellAt, housesToCheck, stripCells } from './geometry.ts';
import { brokenMarkings, valuesUnder } from './markings.ts';
import { rowsToFill, ruleIdsOf } from './rules.ts';
import { readingsOf, stripValues } from './sight.ts';
import { assertGrid, assertPuzzle } from './validate.ts';

export interface Violation {
  /** `marking` is a cage or another mark inside the grid. */
  rule: 'empty' | 'given' | 'repeat' | 'clue' | 'outside-line' | 'marking';
  cells: Cell[];
  message: string;
  /** The clue that is not met, when the rule is `clue`. */
  clue?: Clue;
}

export interface Verdict {
  valid: boolean;
  violations: Violation[];
}

type Words = DescribingWords['violations'];

function cellsWhere(grid: Grid, test: (value: number, cell: Cell) => boolean): Cell[] {
  const cells: Cell[] = [];
  for (const [row, values] of grid.entries()) {
    for (const [col, value] of values.entries()) if (test(value, { row, col })) cells.push({ row, col });
  }
  return cells;
}

function wronglyFilled(words: Words, puzzle: Puzzle, grid: Grid): Violation[] {
  const rows = rowsToFill(puzzle);
  const isGiven = ({ row, col }: Cell): boolean => Boolean(puzzle.givens?.[row][col]);
  const empty = cellsWhere(grid, (value, cell) => value === EMPTY && cell.row < rows && !isGiven(cell));
  const outside = cellsWhere(grid, (value, cell) => value !== EMPTY && cell.row >= rows && !isGiven(cell));
  const violations: Violation[] = [];
  if (empty.length > 0) violations.push({ rule: 'empty', cells: empty, message: words.empty(empty) });
  if (outside.length > 0) {
    violations.push({ rule: 'outside-line', cells: outside, message: words.outsideLine(outside) });
  }
  return violations;
}

function changedGivens(words: Words, puzzle: Puzzle, grid: Grid): Violation[] {
  return listGivens(puzzle)
    .filter(({ row, col, value }) => grid[row][col] !== value)
    .map((given) => {
      const { row, col } = given;
      return {
        rule: 'given',
        cells: [{ row, col }],
        message: words.given(puzzle, given, grid[row][col]),
      };
    });
}

function repeats(words: Words, puzzle: Puzzle, grid: Grid, house: House): Violation[] {
  const cells = house.cells.map((cell) => cellAt(puzzle.size, cell));
  const values = new Set(cells.map(({ row, col }) => grid[row][col]));
  if (values.size === cells.length) return [];
  values.delete(EMPTY);
  return [...values].flatMap((value): Violation[] => {
    const holders = cells.filter(({ row, col }) => grid[row][col] === value);
    if (holders.length <= (value === PARK ? (puzzle.parks ?? 0) : 1)) return [];
    return [{ rule: 'repeat', cells: holders, message: words.repeat(puzzle, house, value, holders) }];
  });
}

function unmetClue(words: Words, puzzle: Puzzle, grid: Grid, clue: Clue): Violation[] {
  const values = stripValues(grid, clue.side, clue.index);
  if (values.includes(EMPTY) || readingsOf(values, puzzle).includes(clue.value)) return [];
  const message = words.clue(ruleIdsOf(puzzle), clue, readingsOf(values, puzzle));
  const cells = stripCells(puzzle.size, clue.side, clue.index).map((cell) => cellAt(puzzle.size, cell));
  return [{ rule: 'clue', cells, message, clue }];
}

function unmetMarkings(words: Words, puzzle: Puzzle, grid: Grid): Violation[] {
  return brokenMarkings(puzzle, grid).map((marking) => ({
    rule: 'marking',
    cells: marking.cells.map(({ row, col }) => ({ row, col })),
    message: words.marking(puzzle, marking, valuesUnder(marking, grid)),
  }));
}

/** Checks a grid against every rule. Empty cells are one violation; clues are judged on full lines only. */
export function verify(puzzle: Puzzle, grid: Grid, options?: LanguageOptions): Verdict {
  const words = describingWords.in(options?.lang).violations;
  assertPuzzle(puzzle);
  assertGrid(puzzle, grid, 'grid');
  const violations = [
    ...changedGivens(words, puzzle, grid),
    ...housesToCheck(puzzle).flatMap((house) => repeats(words, puzzle, grid, house)),
    ...listClues(puzzle).flatMap((clue) => unmetClue(words, puzzle, grid, clue)),
    ...unmetMarkings(words, puzzle, grid),
    ...wronglyFilled(words, puzzle, grid),
  ];
  return { valid: violations.length === 0, violations };
}
