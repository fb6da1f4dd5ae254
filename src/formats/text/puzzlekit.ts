// puzzlekit: `rows cols [tallest] [D]`, four lines of clues (top, bottom, left, right), then the rows.

import { PuzzleError } from '../../data/errors.ts';
import { hasClues, type Puzzle, tallestHeight } from '../../data/puzzle.ts';
import { counted } from '../../language/en/names.ts';
import { clueListOf } from '../../model/clue-order.ts';
import { requireOnly, requireUsualBox } from '../capacity.ts';
import type { Context, Reading } from '../records.ts';
import { checkedSize, givensOf, inRows, puzzleOf, usualBox } from '../shapes.ts';
import { readCells, readClue } from './cells.ts';
import { requireWidth } from './table.ts';
import type { TypedLine } from './typed-line.ts';
import { filledCellsOf } from './wrapped-list.ts';

const HEAD = /^(\d+) (\d+)(?: (\d+))?( d)?$/i;

/** puzzlekit marks its blanks, so an empty field before a filled one belongs to a frame on a sheet. */
function hasGap(line: TypedLine): boolean {
  return filledCellsOf(line).includes('');
}

function headOf(line: TypedLine): string[] | undefined {
  if (hasGap(line)) return undefined;
  return HEAD.exec(line.text.replace(/[\s,;"]+/g, ' ').trim()) ?? undefined;
}

/** How many of these lines are a puzzlekit text; 0 if they do not start one. */
export function countPuzzlekitLines(lines: readonly TypedLine[]): number {
  const head = headOf(lines[0]);
  if (!head) return 0;
  const size = Number(head[2]);
  const needed = Number(head[1]) + 4;
  const rows: TypedLine[] = [];
  let count = 1;
  for (; count < lines.length && rows.length < needed; count++) {
    const line = lines[count];
    if (line.kind === 'label' || (size > 3 && headOf(line))) break;
    if (line.kind === 'blank' && !head[3] && rows.length === size && lines[count - 2]?.kind !== 'blank')
      break;
    if (line.kind === 'row') rows.push(line);
  }
  // The three top clues of a 3×3 frame look like a first line too.
  const isFrame = size === 5 && head[3] !== undefined && lines[4]?.cells.length === 3;
  if (isFrame || rows[0]?.layout === 'barred') return 0;
  const fitting = rows.filter(
    (row) => row.cells.length === size || (filledCellsOf(row).length === size && !hasGap(row)),
  );
  const isEnough = size > 3 ? fitting.length > rows.length / 2 : fitting.length === needed;
  return isEnough ? count : 0;
}

export function readPuzzlekit(lines: readonly TypedLine[], context: Context): Reading {
  const [, height, width, tallest, diagonals] = headOf(lines[0]) ?? [];
  if (Number(height) !== Number(width)) {
    throw new PuzzleError(`the board has ${height} rows and ${width} columns, but must be square`);
  }
  const size = checkedSize(Number(width));
  const parks = size - Number(tallest ?? size);
  if (parks < 0 || parks === size) {
    throw new PuzzleError(`the tallest height is ${tallest}, but on a ${size}×${size} it is 1 to ${size}`);
  }
  const rows = lines
    .slice(1)
    .filter(({ kind }) => kind === 'row')
    .map(({ number, cells }) =>
      requireWidth({ number, cells: cells.slice(size).some(Boolean) ? cells : cells.slice(0, size) }, size),
    );
  if (rows.length !== size + 4 && (tallest || rows.length !== size)) {
    throw new PuzzleError(
      `${counted(rows.length, 'line')} follow, but there must be 4 of clues and ${size} of cells`,
    );
  }
  const rules = { ...context.rules, parks };
  const { values, warnings, ...found } = readCells(rows.slice(-size).flat(), size, { rules }, !tallest);
  const puzzle: Puzzle = { ...puzzleOf(size, rows.slice(0, -size).flat().map(readClue), values), ...found };
  if (parks > 0) puzzle.parks = parks;
  if (diagonals) puzzle.diagonals = true;
  const box = usualBox(size);
  if (!tallest && box) puzzle.box = box;
  if (!tallest && box?.[0] !== Math.sqrt(size)) {
    const shape = box ? `boxes ${box[0]} wide and ${box[1]} tall` : 'no boxes';
    warnings.push(`the first line names no tallest height, which means a Sudoku; it was read with ${shape}`);
  }
  return { puzzle, format: 'puzzlekit', warnings };
}

export function writePuzzlekit(puzzle: Puzzle): string {
  const { size, box } = puzzle;
  requireOnly(
    'puzzlekit',
    puzzle,
    box ? ['clues', 'givens', 'boxes'] : ['clues', 'givens', 'parks', 'diagonals'],
  );
  if (box) requireUsualBox('puzzlekit', puzzle);
  const head = box
    ? `${size} ${size}`
    : `${size} ${size} ${tallestHeight(puzzle)}${puzzle.diagonals ? ' D' : ''}`;
  const sides = box && !hasClues(puzzle) ? [] : inRows(clueListOf(puzzle, 'tblr'), size);
  const rows = [...sides, ...givensOf(puzzle)].map((row) => row.map((value) => value || '-').join(' '));
  return [head, ...rows].join('\n');
}
