import { emptyGrid, type Puzzle, SIDES } from '../../src/data/puzzle.ts';
import { readRecords } from '../../src/formats/reader.ts';
import type { Random } from '../../src/model/random.ts';
import { largestClue } from '../../src/model/rules.ts';
import { normalizePuzzle } from '../../src/model/validate.ts';

export const sample = {
  size: 4,
  top: [3, 2, 2, 1],
  bottom: [1, 2, 2, 3],
  left: [3, 2, 3, 1],
  right: [1, 2, 2, 4],
};
export const withGiven = { ...sample, givens: digits('0000/0100/0000/0000') };

export const sudokuRows = [
  '.5..8...3',
  '..91....6',
  '7....42..',
  '.3.6...1.',
  '.........',
  '4...29..7',
  '..8..5.3.',
  '1..7....4',
  '..2.3.9..',
];
export const sudoku = { size: 9, box: [3, 3], givens: digits(sudokuRows.join('/')) };

export const lines = (text: string) => text.replaceAll('¶', '\n');

export function digits(rows: string): number[][] {
  return rows.split('/').map((row) => [...row].map((cell) => (cell === 'x' ? -1 : Number(cell) || 0)));
}

/** Each record as its puzzle, or as its error with the line. */
export function outcomes(text: string, options?) {
  return readRecords(text, options).map((record) =>
    'error' in record ? `line ${record.line}: ${record.error}` : record.puzzle,
  );
}

/** Well formed, of any size and density, but seldom solvable: reading and writing do not care. */
export function anyPuzzle(
  rules: Puzzle,
  random: Random,
  cluePercent = random.pick([0, 10, 50, 100]),
  givenPercent = random.pick([0, 5, 40, 100]),
) {
  const { size, parks = 0, singleLine } = rules;
  const some = (percent: number, largest: number) =>
    random.below(100) < percent ? 1 + random.below(largest) : 0;
  const puzzle = { ...rules };
  for (const side of SIDES) {
    puzzle[side] = Array.from({ length: size }, (_, at) =>
      singleLine && (side !== 'left' || at > 0) ? 0 : some(cluePercent, largestClue(rules)),
    );
  }
  const heights = random.shuffled(Array.from({ length: size }, (_, at) => (at < size - parks ? at + 1 : -1)));
  const shifts = random.shuffled([...heights.keys()]);
  puzzle.givens = emptyGrid(size).map((row, at) =>
    row.map((_, col) => (some(givenPercent, 1) ? heights[(shifts[at] + col) % size] : 0)),
  );
  return normalizePuzzle(puzzle);
}

export function anyRules(random: Random): Puzzle {
  const size = random.pick([1, 2, 3, 4, 4, 4, 5, 6, 6, 7, 8, 9, 9, 9, 10, 12, 14, 16, 16, 25, 32]);
  const rarely = () => random.below(6) === 0;
  if (random.below(20) === 0) return { size, singleLine: true };
  const widths = Array.from({ length: size }, (_, at) => at + 1).filter((width) => size % width === 0);
  const width = random.below(3) ? widths[widths.length >> 1] : random.pick(widths);
  return {
    size,
    ...(random.below(2) && { box: [width, size / width] }),
    ...(rarely() && { parks: random.below(size) }),
    ...(rarely() && { diagonals: true }),
    ...(rarely() && { sums: true }),
  };
}
