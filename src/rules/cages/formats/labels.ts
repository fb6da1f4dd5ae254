// Cages as a label for each cell, with each cage's sum in one of its cells.
import { inReadingOrder } from '../../../data/marking.ts';
import { type Cage, type Cell, emptyGrid, type Grid, type Puzzle } from '../../../data/puzzle.ts';
import { errorsOf } from '../../../language/catalogue.ts';
import CAGES_IN_TEXT from '../../../language/en/rules/cages/formats.ts';

export const cageError = errorsOf(CAGES_IN_TEXT);

/** A cell with no label is in no cage, and one with no sum has `undefined`. */
export function cagesOf(labels: readonly unknown[][], sums: readonly (number | undefined)[][]): Cage[] {
  const groups = new Map<unknown, Cell[]>();
  for (const [row, marks] of labels.entries()) {
    for (const [col, label] of marks.entries()) {
      if (label !== undefined && !groups.get(label)?.push({ row, col })) groups.set(label, [{ row, col }]);
    }
  }
  return [...groups.values()].map((cells) => {
    const found = cells.flatMap(({ row, col }) => sums[row][col] ?? []);
    if (found.length === 1) return { cells, sum: found[0] };
    throw cageError('cage-sums', { first: cells[0], count: found.length });
  });
}

/** The cages numbered from 1 in reading order, with each sum in its first cell. Both have 0 elsewhere. */
export function gridsOf({ size, cages = [] }: Puzzle): { labels: Grid; sums: Grid; firsts: Cell[] } {
  const [labels, sums] = [emptyGrid(size), emptyGrid(size)];
  const sorted = cages.map(({ cells, sum }) => ({ cells: cells.toSorted(inReadingOrder), sum }));
  sorted.sort((a, b) => inReadingOrder(a.cells[0], b.cells[0]));
  for (const [at, { cells, sum }] of sorted.entries()) {
    for (const { row, col } of cells) labels[row][col] = at + 1;
    sums[cells[0].row][cells[0].col] = sum;
  }
  return { labels, sums, firsts: sorted.map(({ cells }) => cells[0]) };
}
