// Save files of Simon Tatham's games: `KEY:length:value` records that hold a game ID and every move made.
import type { Puzzle } from '../../data/puzzle.ts';
import { readingError, readingWarning } from '../../language/en/errors/reading.ts';
import { lostIn } from '../capacity.ts';
import { noProgress, startedProgress } from '../flat.ts';
import type { Format } from '../format.ts';
import { atLine, type NumberedLine, type Progress, type Reading } from '../reading.ts';
import { type Game, type GameFormat, idIn, splitId } from '../tatham.ts';

interface Field {
  key: string;
  value: string;
  line: number;
}

const START = /^\s*SAVEFILE\s*:/i;
const FIELD = /^\s*([A-Z]+)\s*:(\d+):/i;

/** Values are cut by their stated length, so a file pasted into one line still reads. */
function* fieldsOf(lines: readonly NumberedLine[]): Generator<Field> {
  for (const { number, text } of lines) {
    for (let rest = text; rest.trimStart() !== ''; ) {
      const [head, key, length] = FIELD.exec(rest) ?? [];
      if (head === undefined) throw atLine(number, readingError('save-line'));
      const value = rest.slice(head.length, head.length + Number(length));
      if (value.length < Number(length)) throw atLine(number, readingError('save-field-cut', { key }));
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
function play(progress: Progress, puzzle: Puzzle, { key, value: move }: Field, game: Game): boolean {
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
  } else return move !== '' && (game.idleMoves ?? '').includes(move[0]);
  return true;
}

function read(lines: readonly NumberedLine[], games: readonly Game[]): Reading {
  const fields = [...fieldsOf(lines)];
  const required = (key: string): string => {
    const field = fields.find((other) => other.key === key);
    if (!field) throw readingError('save-field-missing', { key });
    return field.value;
  };
  const name = required('GAME');
  const game = games.find(({ title }) => title.toLowerCase() === name.toLowerCase());
  if (!game) throw readingError('other-game', { name, known: games.map(({ title }) => title) });
  // PARAMS, without the C, describes the next game and not this one.
  const puzzle = game.read(...splitId(`${required('CPARAMS')}:${required('DESC')}`));
  const moves = fields.filter(({ key }) => ['MOVE', 'SOLVE', 'RESTART'].includes(key));
  // Moves beyond the current position were undone.
  const made = Number(fields.find(({ key }) => key === 'STATEPOS')?.value) - 1;
  const warnings = made >= 0 && made <= moves.length ? [] : [readingWarning('save-moves-cut')];
  const progress = noProgress(puzzle.size);
  for (const move of moves.slice(0, Math.max(0, made))) {
    if (!play(progress, puzzle, move, game))
      throw atLine(move.line, readingError('save-move', { text: move.value }));
  }
  return { puzzle, format: 'save', warnings, progress: startedProgress(progress) };
}

function write(puzzle: Puzzle, format: GameFormat): string {
  const [parameters, description] = format.write(puzzle).split(':');
  const fields = {
    SAVEFILE: "Simon Tatham's Portable Puzzle Collection",
    VERSION: '1',
    GAME: format.game.title,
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

/** The save files of these games. It follows them in the list, and refuses the IDs that none of them claims. */
export function saveFormat(formats: readonly GameFormat[]): Format<'save'> {
  const games = formats.map(({ game }) => game);
  const known = games.map(({ title }) => title);
  const fittest = (puzzle: Puzzle): GameFormat =>
    formats.reduce((a, b) => (lostIn(b, puzzle).length < lostIn(a, puzzle).length ? b : a));
  return {
    name: 'save',
    isBlock: true,
    inFile(first) {
      const takes = ({ text }: NumberedLine): boolean =>
        !START.test(text) && (FIELD.test(text) || /^\s*(?:$|#|\/\/|```)/.test(text));
      const readFields = (lines: readonly NumberedLine[]): Reading =>
        read(
          lines.filter(({ text }, at) => at === 0 || FIELD.test(text)),
          games,
        );
      return START.test(first) ? { takes, read: readFields } : undefined;
    },
    inWord(word, isAlone) {
      const found = idIn(word, isAlone);
      if (!found) return undefined;
      if (found.page) throw readingError('other-game', { name: found.page, known });
      throw readingError('id-of-other-game', { known });
    },
    holds: (puzzle) => fittest(puzzle).holds(puzzle),
    write: (puzzle) => write(puzzle, fittest(puzzle)),
    doubt: (puzzle) => fittest(puzzle).doubt?.(puzzle),
  };
}
