// puzzlekit: `rows cols [tallest] [flag]`, four lines of clues (top, bottom, left, right), then the rows. Without a
// tallest height it is a Sudoku: the clues may be left out, and rows of labels may follow instead.
import { usualBox } from '../../data/box-shapes.ts';
import { hasClues, PARK, type Puzzle, tallestHeight } from '../../data/puzzle.ts';
import { readingError } from '../../language/en/errors/reading.ts';
import { writingError } from '../../language/en/errors/writing.ts';
import { clueListOf } from '../../model/clue-order.ts';
import { requireUsualBox } from '../capacity.ts';
import { givensOf, inRows } from '../flat.ts';
import type { Format, Held } from '../format.ts';
import { checkedSize } from '../limits.ts';
import type { KitRows } from '../part.ts';
import { type Context, firstOf, type Reading, tryReading } from '../reading.ts';
import { keysWhere, PARTS, partsOf, replacesBoxes } from '../rules.ts';
import { numberedLabels } from '../sections.ts';
import { readCells } from '../text/cells.ts';
import { filledCellsOf, isRow, type Line, requireWidth, unpadded } from '../text/line.ts';

const KIT_PARTS = PARTS.flatMap((part) => part.puzzlekit ?? []);
const FLAGS = new Map(KIT_PARTS.flatMap(({ flag }) => (flag ? [flag] : [])));

/** puzzlekit marks its blanks, so an empty field before a filled one belongs to a frame on a sheet. */
function hasGap(line: Line): boolean {
  return filledCellsOf(line).includes('');
}

function headOf(line: Line): string[] | undefined {
  if (line.text.length > 80 || hasGap(line)) return undefined;
  const head = /^(\d+) (\d+)(?: (\d+))?(?: ([A-Z]))?$/.exec(
    line.text
      .replace(/[\s,;"]+/g, ' ')
      .trim()
      .toUpperCase(),
  );
  return head && (!head[4] || FLAGS.has(head[4])) ? head : undefined;
}

/**
 * Labels fill their rows, and two neighbours are equal or one is too large for a height. As givens such rows could
 * have no solution, which also settles a 4×4, whose labels stand where the cells after four lines of clues would.
 */
function areLabels(rows: readonly Line[], size: number): boolean {
  const labels = rows.map(filledCellsOf);
  const areFull =
    labels.length === size &&
    labels.every((row) => row.length >= size - 1 && row.every((label) => /^[\da-z]+$/i.test(label)));
  const isNoHeight = (label: string, row: number, col: number): boolean =>
    label !== '0' &&
    (label === labels[row][col + 1] || label === labels[row + 1]?.[col] || Number(label) > size);
  return areFull && labels.some((cells, row) => cells.some((label, col) => isNoHeight(label, row, col)));
}

/** The rows that follow a first line, if it is one. */
function rowsAfter(head: string[], lines: readonly Line[]): Line[] | undefined {
  const [height, size] = [Number(head[1]), Number(head[2])];
  const end = lines.findIndex(
    (line) => line.kind === 'label' || (size > 3 && line.cells.length < 5 && headOf(line)),
  );
  const all = lines.slice(0, end < 0 ? undefined : end).filter(isRow);
  const isLabelled = !head[3] && areLabels(all.slice(size, 2 * size), size);
  const isBlankAt = (step: number): boolean => lines[lines.indexOf(all[size - 1]) + step]?.kind === 'blank';
  const needed = isLabelled ? 2 * size : height + 4;
  const rows = all.slice(0, !isLabelled && !head[3] && isBlankAt(1) && !isBlankAt(-1) ? size : needed);
  // The three top clues of a 3×3 frame look like a first line too.
  if ((size === 5 && head[3] && lines[3]?.cells.length === 3) || rows[0]?.spacing === 'barred')
    return undefined;
  const fitting = rows.filter(
    (row) => row.cells.length === size || (filledCellsOf(row).length === size && !hasGap(row)),
  );
  return (size > 3 ? fitting.length > rows.length / 2 : fitting.length === needed) ? rows : undefined;
}

function read([, height, width, tallest, flag]: string[], lines: readonly Line[], context: Context): Reading {
  if (+height !== +width) throw readingError('board-not-square', { width: +width, height: +height });
  const size = checkedSize(Number(width));
  const parks = size - Number(tallest ?? size);
  if (parks < 0 || parks === size) throw readingError('puzzlekit-tallest', { tallest: +tallest, size });
  const rows = lines.map((line) => requireWidth(unpadded(line, size), size));
  const labels = !tallest && areLabels(lines.slice(size), size) ? rows.splice(size) : undefined;
  const typed: KitRows = { cells: rows.splice(-size), labels: labels && numberedLabels(labels) };
  const marked = tallest ? undefined : firstOf(KIT_PARTS, (part) => part.read?.(typed));
  const isWhole = labels ? marked : lines.length === size + 4 || (!tallest && lines.length === size);
  if (!isWhole) throw readingError('puzzlekit-rows', { count: lines.length, size });
  const stated = { symbols: context.stated.symbols, parks };
  const puzzle = readCells(
    size,
    rows.flat(),
    (marked ?? typed).cells.flat(),
    { ...context, stated },
    !tallest,
  );
  Object.assign(puzzle, parks && { parks }, FLAGS.get(flag), marked?.rule);
  const isBoxed = !tallest && !replacesBoxes(puzzle);
  const box = isBoxed ? usualBox(size) : undefined;
  if (isBoxed && box?.[0] !== Math.sqrt(size)) context.warn('puzzlekit-boxes', { box });
  return { puzzle: box ? { ...puzzle, box } : puzzle, format: 'puzzlekit' };
}

/** A Sudoku holds one further rule instead of clues, and a Skyscrapers puzzle its parks and flags. */
function holds(puzzle: Puzzle): Held[] {
  const [rule] = hasClues(puzzle) ? [] : keysWhere(puzzle, (part) => part.puzzlekit?.write);
  if (rule) return replacesBoxes(puzzle) ? ['givens', rule] : ['givens', 'box', rule];
  return [
    'clues',
    'givens',
    ...(puzzle.box ? ['box' as const] : keysWhere(puzzle, (part) => part.puzzlekit && !part.puzzlekit.write)),
  ];
}

function write(puzzle: Puzzle): string {
  const { size } = puzzle;
  const parts = partsOf(puzzle).flatMap((part) => part.puzzlekit ?? []);
  const isSudoku = puzzle.box || parts.some((part) => part.write);
  if (isSudoku && !replacesBoxes(puzzle)) requireUsualBox('puzzlekit', puzzle);
  if (puzzle.givens?.flat().includes(PARK))
    throw writingError('cannot-hold-given-parks', { format: 'puzzlekit' });
  const spelled = (rows: number[][]): string[][] =>
    rows.map((row) => row.map((value) => String(value || '-')));
  const head = [
    size,
    size,
    ...(isSudoku ? [] : [tallestHeight(puzzle), ...parts.flatMap(({ flag }) => flag?.[0] ?? [])]),
  ];
  const clues = isSudoku && !hasClues(puzzle) ? [] : spelled(inRows(clueListOf(puzzle, 'tblr'), size));
  const givens = spelled(givensOf(puzzle));
  const { cells, labels = [] } = parts[0]?.write?.(puzzle, givens) ?? { cells: givens };
  return [head, ...clues, ...cells, ...labels].map((row) => row.join(' ')).join('\n');
}

export const puzzlekit: Format<'puzzlekit'> = {
  name: 'puzzlekit',
  isBlock: true,
  inBlock(lines, setting) {
    const start = lines.findIndex(({ kind }) => kind === 'row' || kind === 'blank');
    const head = start >= 0 ? headOf(lines[start]) : undefined;
    const rows = head && rowsAfter(head, lines.slice(start + 1));
    if (!head || !rows) return undefined;
    const count = lines.indexOf(rows[rows.length - 1]) + 1;
    return { count, result: tryReading(setting, (context) => read(head, rows, context)) };
  },
  holds,
  write,
};
