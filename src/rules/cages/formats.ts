// Every format gives cages as a label for each cell, and each cage's sum in one of its cells.
import { inReadingOrder } from '../../data/marking.ts';
import { type Cage, type Cell, emptyGrid, type Grid, type Puzzle } from '../../data/puzzle.ts';
import { inRows } from '../../formats/flat.ts';
import type { FormatsPart, KitReading, KitRows } from '../../formats/part.ts';
import { mapSection } from '../../formats/sections.ts';
import { readRuns, readWalls, writeRuns, writeWalls } from '../../formats/tatham.ts';
import { errorsOf } from '../../language/catalogue.ts';
import CAGES_IN_TEXT from '../../language/en/rules/cages/formats.ts';

const cageError = errorsOf(CAGES_IN_TEXT);
const WORDS = 'cages?|killer';

/** A cell with no label is in no cage, and one with no sum has `undefined`. */
function cagesOf(labels: readonly unknown[][], sums: readonly (number | undefined)[][]): Cage[] {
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
function gridsOf({ size, cages = [] }: Puzzle): { labels: Grid; sums: Grid; firsts: Cell[] } {
  const [labels, sums] = [emptyGrid(size), emptyGrid(size)];
  const sorted = cages.map(({ cells, sum }) => ({ cells: cells.toSorted(inReadingOrder), sum }));
  sorted.sort((a, b) => inReadingOrder(a.cells[0], b.cells[0]));
  for (const [at, { cells, sum }] of sorted.entries()) {
    for (const { row, col } of cells) labels[row][col] = at + 1;
    sums[cells[0].row][cells[0].col] = sum;
  }
  return { labels, sums, firsts: sorted.map(({ cells }) => cells[0]) };
}

/** a to z, then aa, ab and so on. */
function lettersOf(label: number): string {
  return label === 0
    ? ''
    : lettersOf(Math.floor((label - 1) / 26)) + String.fromCharCode(97 + ((label - 1) % 26));
}

function readMarks(marks: string[][]): Partial<Puzzle> {
  const labels = marks.map((row) => row.map((mark) => /^[a-z]+/.exec(mark)?.[0]));
  const sums = marks.map((row) =>
    row.map((mark) => (/\d/.test(mark) ? Number(mark.replace(/\D/g, '')) : undefined)),
  );
  return { cages: cagesOf(labels, sums) };
}

function writeMarks(puzzle: Puzzle): string[][] {
  const { labels, sums, firsts } = gridsOf(puzzle);
  const marks = labels.map((row) => row.map((label) => lettersOf(label) || '.'));
  for (const { row, col } of firsts) marks[row][col] += `=${sums[row][col]}`;
  return marks;
}

/** Other programs have every cell in a cage, and a sum of 0 for none. */
function wholeGridsOf(puzzle: Puzzle, format: string): { labels: Grid; sums: Grid } {
  const { labels, sums, firsts } = gridsOf(puzzle);
  if (labels.flat().includes(0) || firsts.some(({ row, col }) => !sums[row][col]))
    throw cageError('cages-not-whole', { format });
  return { labels, sums };
}

function writeSolo(puzzle: Puzzle): string[] {
  const { size, cages = [] } = puzzle;
  const { labels, sums } = wholeGridsOf(puzzle, 'solo');
  const walls = writeWalls(labels);
  const fits = ({ cells, sum }: Cage): boolean =>
    cells.length >= 2 && cells.length <= size && sum <= size ** 3;
  const areConnected = String(readWalls(walls, size)) === String(labels);
  if (!areConnected || !cages.every(fits)) throw cageError('cages-not-for-solo', { size });
  return [walls, writeRuns(sums.flat())];
}

function readKit({ cells, labels }: KitRows): KitReading | undefined {
  const sums = cells.map((row) => row.map((cell) => Number(cell) || undefined));
  const areSums = cells.flat().every((cell) => /^(?:\d+|[-._])$/.test(cell));
  return labels && areSums
    ? { rule: { cages: cagesOf(labels, sums) }, cells: cells.map((row) => row.map(() => '-')) }
    : undefined;
}

function writeKit(puzzle: Puzzle): KitRows {
  if (puzzle.givens) throw cageError('cages-beside-givens', { format: 'puzzlekit' });
  const { labels, sums } = wholeGridsOf(puzzle, 'puzzlekit');
  return { cells: sums.map((row) => row.map((sum) => String(sum || '-'))), labels };
}

const part: FormatsPart = {
  key: 'cages',
  header: ({ cages }) => (cages?.length ? 'cages' : undefined),
  phrases: [[new RegExp(`^(?:${WORDS})\\b`), () => ({})]],
  mentions: WORDS,
  section: mapSection(/^(?:[a-z]{1,3}(?:=?\d{1,16})?|[._-])$/, {
    name: 'cages',
    example: 'a=12, a or "."',
    read: readMarks,
    write: writeMarks,
  }),
  areas: (puzzle) => gridsOf(puzzle).labels,
  solo: {
    letter: 'k',
    fieldCount: 2,
    largest: 9,
    read([walls, sums], size) {
      const found = readRuns(sums, size).map((sum) => sum || undefined);
      return { cages: cagesOf(readWalls(walls, size), inRows(found, size)) };
    },
    write: writeSolo,
  },
  puzzlekit: { read: readKit, write: writeKit },
};

export default part;
