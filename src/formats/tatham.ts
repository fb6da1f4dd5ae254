// What the games of Simon Tatham's Portable Puzzle Collection have in common. A game ID is
// `parameters:description`; it also comes inside links and save files.
import { relabelled } from '../data/areas.ts';
import type { Message } from '../data/errors.ts';
import type { Grid, Puzzle } from '../data/puzzle.ts';
import { readingError } from '../language/en/errors/reading.ts';
import { writingWarning } from '../language/en/errors/writing.ts';
import { inRows } from './flat.ts';
import type { Format } from './format.ts';
import { addressIn, percentDecoded } from './input/address.ts';

/** IDs reach a game in lower case, and without a comma at their end. */
export interface Game {
  /** As in its save files, and in lower case the name of its web page. */
  title: string;
  /** Whether a description is this game's, where no link or save file tells. No other game's may fit. */
  fits(description: string): boolean;
  read(parameters: string, description: string): Puzzle;
  /** The smallest and the largest size at which the game plays a puzzle like this one. */
  sizes(puzzle: Puzzle): [number, number];
  /** The first letters of moves that change no cell. `R`, `P`, `M` and `S` are the same in all the games. */
  idleMoves?: string;
}

export interface GameFormat<Name extends string = string> extends Format<Name> {
  game: Game;
}

const ID = /^(?:\d[a-z\d]*(?::|%3a)(?!\d*$)|\d[a-z\d]*#\w[^#]*$)/i;
const ID_AMONG_WORDS = /^\d[a-z\d]*(?::(?=.*[/_a-z])[\w/,]{10,}$|#\d{10})/i;
const LONGEST_SKIP = 26;
const BEFORE_A = 'a'.charCodeAt(0) - 1;

/** The ID or seed that the word is or links to, still percent-encoded. `page` is the game that a link names. */
export function idIn(word: string, isAlone: boolean): { id: string; page?: string } | undefined {
  if ((isAlone ? ID : ID_AMONG_WORDS).test(word)) return { id: word };
  const address = addressIn(word);
  const isGamePage = address?.mark === '#' && /\.html?$/i.test(address.path) && /^\d/.test(address.rest);
  return isGamePage ? { id: address.rest, page: address.page.toLowerCase() } : undefined;
}

export function splitId(id: string): [parameters: string, description: string] {
  const [, parameters, mark, description] = /^([^:#]*)([:#]?)(.*)$/s.exec(id.toLowerCase()) ?? [];
  if (mark === ':') return [parameters, description.replace(/,$/, '')];
  throw readingError('id-without-puzzle', { id, isSeed: mark === '#' });
}

/** The format of one game's IDs. `write` gives a whole ID. */
export function gameFormat<Name extends string>(
  format: Pick<Format<Name>, 'name' | 'holds' | 'write'>,
  game: Game,
): GameFormat<Name> {
  return {
    ...format,
    game,
    kin: ['save'],
    inWord(word, isAlone) {
      const found = idIn(word, isAlone);
      if (!found) return undefined;
      const [parameters, description] = splitId(percentDecoded(found.id));
      if (found.page ? found.page !== game.title.toLowerCase() : !game.fits(description)) return undefined;
      return () => ({ puzzle: game.read(parameters, description), format: format.name });
    },
    doubt(puzzle): Message | undefined {
      const { size } = puzzle;
      const [smallest, largest] = game.sizes(puzzle);
      if (size >= smallest && size <= largest) return undefined;
      return writingWarning('size-not-played', { game: game.title, size, smallest, largest });
    },
  };
}

/** Numbers in reading order: `a` to `z` skip 1 to 26 cells, and `_` parts two numbers. */
export function readRuns(text: string, size: number): number[] {
  const cells: number[] = [];
  for (const [found, number, letter] of text.matchAll(/(\d+)|([a-z])|[^_]/g)) {
    if (number) cells.push(Number(number));
    else if (letter) cells.push(...new Array<number>(letter.charCodeAt(0) - BEFORE_A).fill(0));
    else throw readingError('id-stray-mark', { text: found });
    if (cells.length > size * size) break;
  }
  if (cells.length === size * size) return cells;
  throw readingError('id-cells', { count: cells.length, size });
}

export function writeRuns(cells: readonly number[]): string {
  let text = '';
  let skip = 0;
  for (const [at, value] of cells.entries()) {
    if (value === 0) {
      if (skip % LONGEST_SKIP > 0) text = text.slice(0, -1);
      text += String.fromCharCode(BEFORE_A + 1 + (skip++ % LONGEST_SKIP));
    } else {
      text += at > 0 && skip === 0 ? `_${value}` : value;
      skip = 0;
    }
  }
  return text;
}

/** The two cells at each inner edge: the upright edges row by row, then the level ones column by column. */
function innerEdges(size: number): [number, number][] {
  const steps = Array.from({ length: size * (size - 1) }, (_, at) => [
    Math.floor(at / (size - 1)),
    at % (size - 1),
  ]);
  return [
    ...steps.map(([row, col]): [number, number] => [row * size + col, row * size + col + 1]),
    ...steps.map(([col, row]): [number, number] => [row * size + col, (row + 1) * size + col]),
  ];
}

/**
 * Areas by their walls, as labels from 1. Each mark counts the open edges before the next wall: `_` none, `a` one,
 * and so on; `z` has no wall after it, and a last wall ends the text. Solo writes `z` for 25 but reads it as 26.
 */
export function readWalls(text: string, size: number): Grid {
  const edges = innerEdges(size);
  const isSound = /^[_a-z]+$/.test(text) && text.length <= edges.length + 1;
  const spelled = (longest: number): string =>
    text.replace(/./g, (mark) =>
      mark === 'z' ? ' '.repeat(longest) : `${' '.repeat(Math.max(0, mark.charCodeAt(0) - BEFORE_A))}|`,
    );
  const walls = isSound && [26, 25].map(spelled).find(({ length }) => length === edges.length + 1);
  if (!walls) throw readingError('id-walls', { size });
  const parents = Array.from({ length: size * size }, (_, cell) => cell);
  const rootOf = (cell: number): number => (parents[cell] === cell ? cell : rootOf(parents[cell]));
  for (const [at, [a, b]] of edges.entries()) if (walls[at] === ' ') parents[rootOf(b)] = rootOf(a);
  const roots = parents.map((_, cell) => rootOf(cell));
  return relabelled(inRows(roots, size));
}

export function writeWalls(labels: Grid): string {
  const cells = labels.flat();
  const walls = innerEdges(labels.length).map(([a, b]) => (cells[a] === cells[b] ? ' ' : '|'));
  return `${walls.join('')}|`.replace(/ {26}|( {0,25})\|/g, (_, open?: string) => {
    if (open === undefined) return 'z';
    return open ? String.fromCharCode(BEFORE_A + open.length) : '_';
  });
}
