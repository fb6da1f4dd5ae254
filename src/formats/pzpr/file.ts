// The files that puzz.link saves: `pzprv3`, the genre, the size, then rows that hold the player's work too.
import { PuzzleError } from '../../data/errors.ts';
import { emptyGrid, type Puzzle } from '../../data/puzzle.ts';
import { counted, quoted } from '../../language/en/names.ts';
import { LineError, type NumberedLine, type Progress, type Reading } from '../records.ts';
import { givensOf, inRows, startedProgress } from '../shapes.ts';
import { frameOf, splitFrame } from '../text/frame.ts';
import { boardSize, genreNamed, genreOf, genrePuzzle, QUESTION_MARK_WARNING } from './board.ts';

export const PZPR_START: RegExp = /^\s*pzprv3(?:\.\d+)?\s*(?:$|\/)/i;

/** `q2` is a given, `2` an entry, `.[1,3,,]` notes, and `-` or `q-2` a question mark. */
const FIELD = /^(?:q?\d+|q?-2?|\.)(?:\[[\d,]*\])?$/;

function readRows(lines: readonly NumberedLine[], count: number, width: number): string[][] {
  const rows = lines.slice(0, count).map(({ number, text }) => {
    const fields = text.trim().toLowerCase().split(/\s+/);
    const stray = fields.find((field) => !FIELD.test(field));
    if (stray !== undefined) throw new LineError(number, `${quoted(stray)} is not a cell of a pzprv3 file`);
    if (fields.length === width) return fields;
    throw new LineError(number, `this row has ${counted(fields.length, 'cell')}, but needs ${width}`);
  });
  if (rows.length < count)
    throw new PuzzleError(`the file has ${counted(rows.length, 'row')}, but needs ${count}`);
  const extra = lines[count];
  if (extra && !/^\s*(history|info):/i.test(extra.text)) {
    throw new LineError(extra.number, `${quoted(extra.text)} follows the last row of the pzprv3 file`);
  }
  return rows;
}

function numberIn(field: string): number {
  return Number(/^q?(\d+)/.exec(field)?.[1] ?? 0);
}

function readProgress(fields: readonly string[], size: number): Progress | undefined {
  const entries = fields.map((field) => (field[0] === 'q' ? 0 : numberIn(field)));
  const notes = fields.map((field) => [...new Set(field.split('[')[1]?.match(/\d+/g)?.map(Number))]);
  const stray = [...entries, ...notes.flat()].find((height) => height > size);
  if (stray) throw new PuzzleError(`the player's ${stray} is too tall for a ${size}×${size}`);
  const sorted = notes.map((heights) => heights.filter(Boolean).sort((a, b) => a - b));
  return startedProgress({ entries: inRows(entries, size), notes: inRows(sorted, size) });
}

export function readPzprFile(source: readonly NumberedLine[]): Reading {
  // In addresses and in the site's text box, slashes stand for line breaks.
  const lines = source
    .flatMap(({ number, text }) => text.split('/').map((part) => ({ number, text: part.trim() })))
    .filter(({ text }) => text !== '');
  if (lines.length < 2) throw new PuzzleError('the pzprv3 file stops after its first line');
  const genre = genreNamed(lines[1].text);
  const isSudoku = genre === 'sudoku';
  const size = boardSize(genre, lines[isSudoku ? 2 : 3]?.text, lines[2]?.text);
  const rows = isSudoku
    ? readRows(lines.slice(3), 2 * size, size)
    : readRows(lines.slice(4), size + 2, size + 2);
  const { clues, cells } = isSudoku ? { clues: [], cells: rows.slice(0, size).flat() } : splitFrame(rows);
  const givens = cells.map((field) => (isSudoku || field[0] === 'q' ? numberIn(field) : 0));
  return {
    puzzle: genrePuzzle(genre, size, clues.map(numberIn), givens),
    format: 'pzprv3',
    warnings: [...clues, ...cells].some((field) => field.includes('-')) ? [QUESTION_MARK_WARNING] : [],
    progress: readProgress(isSudoku ? rows.slice(size).flat() : cells, size),
  };
}

export function writePzprFile(puzzle: Puzzle): string {
  const { size } = puzzle;
  const genre = genreOf('pzprv3', puzzle);
  const rows =
    genre === 'sudoku'
      ? [...givensOf(puzzle), ...emptyGrid(size)].map((row) => row.map((value) => value || '.'))
      : frameOf(puzzle, (value) => `q${value}`).map((row) => row.map((field) => field || '.'));
  const head = genre === 'sudoku' ? [size] : [size, size];
  return ['pzprv3', genre, ...head, ...rows.map((row) => `${row.join(' ')} `)].join('\n');
}
