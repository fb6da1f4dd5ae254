// puzzlekit: `rows cols [tallest] [flag]`, four lines of clues (top, bottom, left, right), then the rows. Without a
// tallest height it is a Sudoku: the clues may be left out, and rows of labels may follow instead.
import { usualBox } from '../../data/box-shapes.ts';
import { type Grid, hasClues, PARK, type Puzzle, tallestHeight } from '../../data/puzzle.ts';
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
import { unpadded } from '../text/frame.ts';
import { isRow, type Line, requireWidth } from '../text/line.ts';

const KIT_PARTS = PARTS.flatMap((part) => part.puzzlekit ?? []);
const LABEL = /^[\da-z]+$/i;
const FLAGS = new Map(KIT_PARTS.flatMap(({ flag }) => (flag ? [flag] : [])));

/** puzzlekit marks its blanks, so an empty field before a filled one belongs to a frame on a sheet. */
const hasGap = (line: Line): boolean => unpadded(line.cells).includes('');

function headOf(line: Line): string[] | undefined {
  const words = line.text.length > 80 || hasGap(line) ? '' : line.text.replace(/[\s,;"]+/g, ' ');
  const head = /^(\d+) (\d+)(?: (\d+))?(?: ([A-Z]))?$/.exec(words.trim().toUpperCase());
  return head && (!head[4] || FLAGS.has(head[4])) ? head : undefined;
}

/**
 * Labels fill their rows, and two neighbours are equal or one is too large for a height. As givens such rows could
 * have no solution, which also settles a 4×4, whose labels stand where the cells after four lines of clues would.
 */
function areLabels(rows: readonly Line[], size: number): boolean {
  const labels = rows.map(({ cells }) => unpadded(cells));
  const areFull = labels.every((row) => row.length >= size - 1 && row.every((label) => LABEL.test(label)));
  const isNoHeight = (label: string, row: number, col: number): boolean =>
    Number(label) > size || (label !== '0' && [labels[row][col + 1], labels[row + 1]?.[col]].includes(label));
  const areNoGivens = labels.some((cells, row) => cells.some((label, col) => isNoHeight(label, row, col)));
  return labels.length === size && areFull && areNoGivens;
}

/** The rows that follow a first line, if it is one. */
function rowsAfter([, height, width, tallest]: string[], lines: readonly Line[]): Line[] | undefined {
  const size = Number(width);
  const isNextHead = (line: Line): unknown => size > 3 && line.cells.length < 5 && headOf(line);
  const end = lines.findIndex((line) => line.kind === 'label' || isNextHead(line));
  const all = lines.slice(0, end < 0 ? undefined : end).filter(isRow);
  const isLabelled = !tallest && height === width && areLabels(all.slice(size, 2 * size), size);
  const isBlankAt = (step: number): boolean => lines[lines.indexOf(all[size - 1]) + step]?.kind === 'blank';
  const needed = isLabelled ? 2 * size : Number(height) + 4;
  const rows = all.slice(0, !isLabelled && !tallest && isBlankAt(1) && !isBlankAt(-1) ? size : needed);
  // The three top clues of a 3×3 frame look like a first line too.
  const isFrame = (size === 5 && tallest && lines[3]?.cells.length === 3) || rows[0]?.spacing === 'barred';
  const widths = rows.map((row) => (hasGap(row) ? row.cells : unpadded(row.cells, size)).length);
  const fitting = widths.filter((found) => found === size).length;
  return !isFrame && (size > 3 ? fitting > rows.length / 2 : fitting === needed) ? rows : undefined;
}

function read([, height, width, tallest, flag]: string[], lines: readonly Line[], context: Context): Reading {
  const size = checkedSize(Number(width), Number(height));
  const parks = size - Number(tallest ?? size);
  if (parks < 0 || parks === size) throw readingError('puzzlekit-tallest', { tallest: +tallest, size });
  const rows = lines.map((line) => requireWidth(line, size));
  const labels = !tallest && areLabels(lines.slice(size), size) ? rows.splice(size) : undefined;
  const typed: KitRows = { cells: rows.splice(-size), labels: labels && numberedLabels(labels) };
  const marked = tallest ? undefined : firstOf(KIT_PARTS, (part) => part.read?.(typed));
  const isWhole = labels ? marked : lines.length === size + 4 || (!tallest && lines.length === size);
  if (!isWhole) throw readingError('puzzlekit-rows', { count: lines.length, size });
  const texts = { clues: rows.flat(), cells: (marked ?? typed).cells.flat() };
  const puzzle = readCells(size, texts, { ...context, stated: { ...context.stated, parks } }, !tallest);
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
  const flags = keysWhere(puzzle, (part) => part.puzzlekit && !part.puzzlekit.write);
  return puzzle.box ? ['clues', 'givens', 'box'] : ['clues', 'givens', ...flags];
}

function write(puzzle: Puzzle): string {
  const { size } = puzzle;
  const parts = partsOf(puzzle).flatMap((part) => part.puzzlekit ?? []);
  const isSudoku = puzzle.box || parts.some((part) => part.write);
  if (isSudoku && !replacesBoxes(puzzle)) requireUsualBox('puzzlekit', puzzle);
  const hasParks = puzzle.givens?.flat().includes(PARK);
  if (hasParks) throw writingError('cannot-hold-given-parks', { format: 'puzzlekit' });
  const spelled = (rows: Grid): string[][] => rows.map((row) => row.map((value) => String(value || '-')));
  const flags = parts.flatMap(({ flag }) => flag?.[0] ?? []);
  const head = isSudoku ? [size, size] : [size, size, tallestHeight(puzzle), ...flags];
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
