// Save files of Towers and Solo: `KEY:length:value` records that hold a game ID and every move made.
import { PuzzleError } from '../../data/errors.ts';
import type { Puzzle } from '../../data/puzzle.ts';
import { quoted } from '../../language/en/names.ts';
import { LineError, type NumberedLine, type Progress, type Reading } from '../records.ts';
import { noProgress, startedProgress } from '../shapes.ts';
import { gameNamed, readGameId, writeSolo, writeTowers } from './game-id.ts';

interface Field {
  key: string;
  value: string;
  line: number;
}

export const SAVE_START: RegExp = /^\s*SAVEFILE\s*:/i;
export const SAVE_FIELD: RegExp = /^\s*([A-Z]+)\s*:(\d+):/i;

/** Values are cut by their stated length, so a file pasted into one line still reads. */
function* fieldsOf(lines: readonly NumberedLine[]): Generator<Field> {
  for (const { number, text } of lines) {
    for (let rest = text; rest.trimStart() !== ''; ) {
      const [head, key, length] = SAVE_FIELD.exec(rest) ?? [];
      if (head === undefined)
        throw new LineError(number, 'this line of the save file is not KEY:length:value');
      const value = rest.slice(head.length, head.length + Number(length));
      if (value.length < Number(length)) throw new LineError(number, `the save file's ${key} is cut off`);
      yield { key: key.toUpperCase(), value, line: number };
      rest = rest.slice(head.length + value.length);
    }
  }
}

function fillCells(progress: Progress, puzzle: Puzzle, fill: (cell: number) => [number, number[]]): void {
  for (let cell = 0; cell < puzzle.size ** 2; cell++) {
    const [row, col] = [Math.floor(cell / puzzle.size), cell % puzzle.size];
    if (!puzzle.givens?.[row][col]) [progress.entries[row][col], progress.notes[row][col]] = fill(cell);
  }
}

/** Returns false for a move that the game would not make. */
function play(progress: Progress, puzzle: Puzzle, { key, value: move }: Field): boolean {
  const { size } = puzzle;
  const [, action, ...numbers] = /^([RP])(\d+),(\d+),(\d+)$/.exec(move) ?? [];
  if (key === 'RESTART') fillCells(progress, puzzle, () => [0, []]);
  else if (action) {
    const [col, row, height] = numbers.map(Number);
    if (col >= size || row >= size || height > size || puzzle.givens?.[row][col]) return false;
    const notes = progress.notes[row][col];
    const toggled = notes.includes(height) ? notes.filter((note) => note !== height) : [...notes, height];
    const isNote = action === 'P' && height > 0;
    progress.notes[row][col] = isNote ? toggled.sort((a, b) => a - b) : [];
    if (!isNote) progress.entries[row][col] = height;
  } else if (move[0] === 'S') {
    const heights = move
      .slice(1)
      .split(move.includes(',') ? ',' : '')
      .map(Number);
    if (heights.length !== size * size || !heights.every((height) => height >= 1 && height <= size))
      return false;
    fillCells(progress, puzzle, (cell) => [heights[cell], []]);
  } else if (move === 'M') {
    const entries = progress.entries.flat();
    const all = Array.from({ length: size }, (_, at) => at + 1);
    fillCells(progress, puzzle, (cell) => [entries[cell], entries[cell] ? [] : [...all]]);
  } else return move[0] === 'D'; // Crosses a clue out, which changes no cell.
  return true;
}

export function readSave(lines: readonly NumberedLine[]): Reading {
  const fields = [...fieldsOf(lines)];
  const required = (key: string): string => {
    const field = fields.find((other) => other.key === key);
    if (!field) throw new PuzzleError(`the save file has no ${key}: is it cut off?`);
    return field.value;
  };
  const game = gameNamed(required('GAME'));
  // PARAMS, without the C, describes the next game and not this one.
  const { puzzle } = readGameId(`${required('CPARAMS')}:${required('DESC')}`, game);
  const moves = fields.filter(({ key }) => ['MOVE', 'SOLVE', 'RESTART'].includes(key));
  // Moves beyond the current position were undone.
  const made = Number(fields.find(({ key }) => key === 'STATEPOS')?.value) - 1;
  const warnings =
    made >= 0 && made <= moves.length ? [] : ['the save file is cut off, so moves may be missing'];
  const progress = noProgress(puzzle.size);
  for (const move of moves.slice(0, Math.max(0, made))) {
    if (!play(progress, puzzle, move))
      throw new LineError(move.line, `${quoted(move.value)} is not a possible move`);
  }
  return { puzzle, format: 'save', warnings, progress: startedProgress(progress) };
}

export function writeSave(puzzle: Puzzle): string {
  const [parameters, description] = (puzzle.box ? writeSolo : writeTowers)(puzzle, 'save').split(':');
  const fields = {
    SAVEFILE: "Simon Tatham's Portable Puzzle Collection",
    VERSION: '1',
    GAME: puzzle.box ? 'Solo' : 'Towers',
    PARAMS: parameters,
    CPARAMS: parameters,
    DESC: description,
    NSTATES: '1',
    STATEPOS: '1',
  };
  return Object.entries(fields)
    .map(([key, value]) => `${key.padEnd(8)}:${value.length}:${value}`)
    .join('\n');
}
