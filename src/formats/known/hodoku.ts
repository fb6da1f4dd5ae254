// A line of HoDoKu's library: `:technique:digits:cells:deleted:…`. A `+` marks a digit that the player placed, and
// each deleted candidate is a digit, a row and a column. The cells also come on their own.
import type { Puzzle } from '../../data/puzzle.ts';
import { valuesOf } from '../../data/values.ts';
import { readingError } from '../../language/en/errors/reading.ts';
import { geometryOf } from '../../model/geometry.ts';
import { inRows, startedProgress } from '../flat.ts';
import type { Reader } from '../format.ts';
import type { Context, Reading } from '../reading.ts';
import { readSudokuLine } from './sudoku.ts';

const LINE = /^:[\w-]*:[^:]*:([\d.+]{20,})(?::([^:]*).*)?$|^(?=.*\+)([\d.+]{60,})$/;

/** The digits that no filled cell excludes, less those that were deleted. */
function notesOf(puzzle: Puzzle, filled: readonly number[], deleted: readonly string[]): number[][] {
  const stray = deleted.find((item) => !/^[1-9]{3}$/.test(item));
  if (stray) throw readingError('bad-deletion', { text: stray });
  const { houses, housesOfCell } = geometryOf(puzzle);
  return filled.map((value, cell) => {
    const seen = housesOfCell[cell].flatMap((house) => houses[house].cells.map((other) => filled[other]));
    const place = `${Math.floor(cell / puzzle.size) + 1}${(cell % puzzle.size) + 1}`;
    return valuesOf(puzzle).filter(
      (digit) => !value && !seen.includes(digit) && !deleted.includes(digit + place),
    );
  });
}

function read(text: string, deleted: readonly string[], context: Context): Reading {
  const cells = text.match(/\+?./g) ?? [];
  const reading = readSudokuLine(
    cells.map((cell) => (/^\+[1-9]$/.test(cell) ? '.' : cell)),
    context,
  );
  const { puzzle } = reading;
  const entries = cells.map((cell) => (cell.length > 1 ? Number(cell) : 0));
  const filled = cells.map((cell) => Number(cell) || 0);
  const notes = deleted.length > 0 ? notesOf(puzzle, filled, deleted) : cells.map((): number[] => []);
  const progress = startedProgress({
    entries: inRows(entries, puzzle.size),
    notes: inRows(notes, puzzle.size),
  });
  return { ...reading, progress };
}

export const hodoku: Reader = {
  inLine(line) {
    const [, cells, deleted = '', alone] = LINE.exec(line) ?? [];
    return (cells ?? alone)
      ? (context) => read(cells ?? alone, deleted.match(/\S+/g) ?? [], context)
      : undefined;
  },
};
