import { usualBox } from '../../data/box-shapes.ts';
import { emptyGrid, type Grid, type Puzzle } from '../../data/puzzle.ts';
import { COUNTING } from '../../model/automaton.ts';
import { clueReaderOf, rowsToFill } from '../../model/rules.ts';
import type { Publishing } from '../format.ts';
import { partsOf } from '../rules.ts';
import { boxLabels, cellsOf, isCell, numbersOf } from './board.ts';
import { captionOf } from './caption.ts';
import { outlinesOf } from './outlines.ts';
import { lzPacked } from './packing.ts';
import { cellId, Sheet } from './sheet.ts';

/** The region of each cell that names none. A size without boxes has its rows. */
export function usualRegions(size: number): Grid {
  return boxLabels(size, usualBox(size) ?? [size, 1]);
}

/** `null` is no region. */
function addRegions(labels: Grid | undefined, { size, grid }: Sheet): void {
  const [usual, distinct] = [usualRegions(size), [...new Set(labels?.flat())]];
  for (const { row, col } of cellsOf(size)) {
    const region = labels ? distinct.indexOf(labels[row][col]) : null;
    if (region !== usual[row][col]) grid[row][col].region = region;
  }
}

/**
 * Neither site knows skyscraper clues, so they are text. Plain ones are also listed as the constraint that the
 * SudokuSolver extension adds, which then drops the text that says that it came from there.
 */
function addNumbers(puzzle: Puzzle, sheet: Sheet): void {
  const arePlain = !puzzle.parks && rowsToFill(puzzle) === puzzle.size && clueReaderOf(puzzle) === COUNTING;
  for (const { point, text } of numbersOf(puzzle)) {
    if (isCell(puzzle.size, point) && Number(text)) {
      Object.assign(sheet.grid[point.row][point.col], { value: Number(text), given: true });
      continue;
    }
    if (arePlain) sheet.add('skyscraper', { cell: cellId(point), value: text });
    const size = Math.min(0.8, Math.round(200 / text.length) / 100);
    sheet.addText([point], text, size, arePlain ? { fromConstraint: 'Skyscraper' } : {});
  }
}

/** The packed JSON. */
export function writeFpuzzles(format: string, puzzle: Puzzle, publishing: Publishing = {}): string {
  const { size } = puzzle;
  const sheet = new Sheet(
    size,
    emptyGrid(size).map((row) => row.map(() => ({}))),
  );
  addRegions(outlinesOf(format, puzzle), sheet);
  addNumbers(puzzle, sheet);
  for (const { links } of partsOf(puzzle)) links?.fpuzzles?.write(puzzle, sheet);
  const { title, author, rules } = captionOf(puzzle, publishing);
  const { solution } = publishing;
  return lzPacked(
    JSON.stringify({
      size,
      ...(title && { title }),
      ...(author && { author }),
      ruleset: rules,
      grid: sheet.grid,
      ...sheet.fields,
      solution: solution?.flat().map((value) => (value > 0 ? value : '?')),
    }),
  );
}
