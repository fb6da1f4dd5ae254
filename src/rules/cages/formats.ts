import type { Cage, Grid, Puzzle } from '../../data/puzzle.ts';
import { inRows } from '../../formats/flat.ts';
import type { FormatsPart, KitReading, KitRows } from '../../formats/part.ts';
import { mapSection } from '../../formats/sections.ts';
import { readRuns, readWalls, writeRuns, writeWalls } from '../../formats/tatham.ts';
import { cageError, cagesOf, gridsOf } from './formats/labels.ts';
import { links } from './formats/links.ts';

const WORDS = 'cages?|killer';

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
  links,
};

export default part;
