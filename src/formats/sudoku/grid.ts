// A square of cells with no clues around it, on one line or on several.
import { PuzzleError } from '../../data/errors.ts';
import type { Puzzle } from '../../data/puzzle.ts';
import { counted } from '../../language/en/names.ts';
import { cannotHold, requireOnly, requireUsualBox } from '../capacity.ts';
import type { Context, Reading } from '../records.ts';
import { checkedSize, givensOf, inRows, puzzleOf, usualBox } from '../shapes.ts';
import { readCells } from '../text/cells.ts';
import { fittingAlphabets, usualAlphabet } from './alphabets.ts';

/** Only these sizes are so well known as Sudokus that their boxes go without saying. */
export const CLASSIC_SIZES: readonly number[] = [9, 16, 25];

function boxAssumption(size: number, box: Puzzle['box']): string {
  const header = (rules: string): string => `put a line such as "${rules}" above it`;
  if (!box) return `read as the cells of one ${size}×${size} grid, with no clues and no boxes`;
  const [width, height] = box;
  const turned = width === height ? '' : `; for other boxes, ${header(`boxes ${height}x${width}`)}`;
  return `read as the cells of one ${size}×${size} Sudoku with boxes ${width} wide and ${height} tall${turned}`;
}

/** `drawnBox` is the shape that rulers show, if they show one. */
export function readGrid(cells: readonly string[], context: Context, drawnBox?: Puzzle['box']): Reading {
  const { rules } = context;
  const size = checkedSize(Math.sqrt(cells.length));
  const { values, warnings, ...found } = readCells(cells, size, context, true);
  const puzzle: Puzzle = Object.assign(puzzleOf(size, [], values), found);
  const isStated = rules.box || (rules.kind === 'skyscrapers' && rules.size);
  const box = drawnBox ?? usualBox(size);
  if (box && !isStated) puzzle.box = box;
  if (!isStated && !drawnBox && !CLASSIC_SIZES.includes(size)) warnings.push(boxAssumption(size, box));
  return { puzzle, format: 'sudoku', warnings };
}

/** The cells of a whole Sudoku that stand on one line. */
export function readSudokuLine(cells: readonly string[], context: Context): Reading {
  if (Number.isInteger(Math.sqrt(cells.length))) return readGrid(cells, context);
  const distance = (size: number): number => Math.abs(size * size - cells.length);
  const size =
    context.rules.size ?? [4, 6, ...CLASSIC_SIZES].reduce((a, b) => (distance(b) < distance(a) ? b : a));
  throw new PuzzleError(
    `the line has ${counted(cells.length, 'cell')}, but a ${size}×${size} ${context.wantsGrid ? 'grid' : 'Sudoku'} needs ${size * size}`,
  );
}

/** One character a cell, unless a reader could not tell the alphabet from them: then spaced numbers. */
function writeCells(format: 'sudoku' | 'sdk', puzzle: Puzzle): { cells: string[]; gap: string } {
  requireOnly(format, puzzle, ['givens', 'boxes', 'symbols']);
  requireUsualBox(format, puzzle);
  const { size, symbols = usualAlphabet(size) } = puzzle;
  const values = givensOf(puzzle).flat();
  const cells = values.map((value) => symbols[value - 1] ?? '.');
  if (!puzzle.symbols && size <= 9) return { cells, gap: '' };
  const fitting = cells.some((cell) => /^[A-WYZ]$/.test(cell)) ? fittingAlphabets(cells, size) : [];
  if (fitting.length === 1 && fitting[0].join() === symbols.join()) return { cells, gap: '' };
  if (puzzle.symbols) throw cannotHold(format, "this puzzle's symbols");
  return { cells: values.map((value) => String(value || '.')), gap: ' ' };
}

export function writeSudokuLine(puzzle: Puzzle): string {
  const { cells, gap } = writeCells('sudoku', puzzle);
  return cells.join(gap);
}

export function writeSudokuRows(puzzle: Puzzle): string {
  const { cells, gap } = writeCells('sdk', puzzle);
  return inRows(cells, puzzle.size)
    .map((row) => row.join(gap))
    .join('\n');
}
