// `--places`: a drawing, the library's JSON, or a puzzle whose pattern is borrowed.
import { PuzzleError } from '../../data/errors.ts';
import { type Puzzle, SIDES } from '../../data/puzzle.ts';
import { parseJson } from '../../formats/input/json.ts';
import type { Places } from '../../generate/types.ts';

const MARKS = 'xX#*?';
const DRAWING = /^[xX#*?.\s/]+$/;

function placesOfPuzzle(puzzle: Puzzle): Places {
  const places: Places = {};
  for (const side of SIDES) places[side] = (puzzle[side] ?? new Array(puzzle.size).fill(0)).map(Boolean);
  return { ...places, givens: puzzle.givens?.map((row) => row.map(Boolean)) };
}

function rowsOfDrawing(text: string): boolean[][] {
  const lines = text.split(/[\r\n/]/).map((line) => [...line.replace(/\s/g, '')]);
  const rows = lines
    .filter(({ length }) => length > 0)
    .map((line) => line.map((mark) => MARKS.includes(mark)));
  const size = Math.sqrt(rows[0]?.length);
  if (rows.length > 1 || !Number.isInteger(size)) return rows;
  return Array.from({ length: size }, (_, row) => rows[0].slice(row * size, (row + 1) * size));
}

/** A square is the cells alone, unless it is two larger than `size`. A frame may leave out its corners. */
function placesOfDrawing(text: string, size: number | undefined): Places {
  const rows = rowsOfDrawing(text);
  const { length } = rows;
  const isSquare = rows.every((row) => row.length === length);
  if (isSquare && length - 2 !== size) return { givens: rows };
  const [top = [], bottom = [], inner] = [rows[0], rows.at(-1), rows.slice(1, -1)];
  const isFrame = length > 2 && [top, bottom].every((row) => row.length === length - 2);
  if (!isSquare && !(isFrame && inner.every((row) => row.length === length))) {
    throw new PuzzleError(
      `the rows have ${rows.map((row) => row.length).join(', ') || 'no'} marks. Draw n rows of n for the cells, ` +
        'and for clues one more mark at each end of a row, and a row of n above and below',
    );
  }
  if (isSquare && [top, bottom].some((row) => row[0] || row[length - 1]))
    throw new PuzzleError('a corner is marked, but no clue can stand there');
  return {
    top: isSquare ? top.slice(1, -1) : top,
    bottom: isSquare ? bottom.slice(1, -1) : bottom,
    left: inner.map((row) => row[0]),
    right: inner.map((row) => row[length - 1]),
    givens: inner.map((row) => row.slice(1, -1)),
  };
}

export function parsePlaces(
  text: string,
  size: number | undefined,
  readPuzzle: (text: string) => Puzzle,
): Places {
  if (DRAWING.test(text)) return placesOfDrawing(text, size);
  const isPlacesJson = /^\s*\{/.test(text) && !/"size"\s*:/.test(text);
  return isPlacesJson ? (parseJson(text.trim()) as Places) : placesOfPuzzle(readPuzzle(text));
}
