// puzz.link addresses: `?genre/columns/rows/body`. The body lists the clues, then the cells.

import { PuzzleError } from '../../data/errors.ts';
import type { Puzzle } from '../../data/puzzle.ts';
import { quoted } from '../../language/en/names.ts';
import { clueListOf } from '../../model/clue-order.ts';
import type { Reading } from '../records.ts';
import { givensOf } from '../shapes.ts';
import { boardSize, genreNamed, genreOf, genrePuzzle, QUESTION_MARK_WARNING } from './board.ts';
import { readPzprFile } from './file.ts';

const LONGEST_SKIP = 20;
/** In base 36, `g` is 16 and skips one slot. */
const SKIP_BASE = 15;

interface Section {
  values: number[];
  complete: boolean;
  rest: string;
}

function readSection(body: string, length: number): Section {
  const values: number[] = [];
  let at = 0;
  while (at < body.length && values.length < length) {
    const [found] = /^(?:-[\da-f]{2}|[\da-z.])/.exec(body.slice(at, at + 3)) ?? [];
    if (!found)
      throw new PuzzleError(`the address has ${quoted(body.slice(at, at + 3))} where a number should be`);
    if (found >= 'g') values.push(...new Array<number>(Number.parseInt(found, 36) - SKIP_BASE).fill(0));
    else values.push(found === '.' ? 0 : Math.abs(Number.parseInt(found, 16)));
    at += found.length;
  }
  const padded = Array.from({ length }, (_, slot) => values[slot] ?? 0);
  return { values: padded, complete: values.length >= length, rest: body.slice(at) };
}

function writeSection(values: readonly number[]): string {
  const slots = values.map((value) => (value === 0 ? ' ' : `${value > 15 ? '-' : ''}${value.toString(16)}`));
  const skips = new RegExp(` {1,${LONGEST_SKIP}}`, 'g');
  return slots.join('').replace(skips, (run) => (SKIP_BASE + run.length).toString(36));
}

/** `query` is what follows the question mark. */
export function readPuzzLink(query: string): Reading {
  const all = query
    .replace(/^(?:\w+=\w+&)+/, '')
    .split(/[&#]/)[0]
    .replace(/=$/, '')
    .toLowerCase()
    .split('/');
  const parts = all.filter((part) => !part.startsWith('v:'));
  const warnings =
    parts.length < all.length ? ['the address marks house rules (v:), which are not applied'] : [];
  if (parts[0].startsWith('pzprv')) {
    const file = readPzprFile(parts.map((text) => ({ number: 0, text })));
    return { ...file, format: 'puzzlink', warnings: [...warnings, ...(file.warnings ?? [])] };
  }
  const [name, cols, rows, ...bodyParts] = parts;
  const genre = genreNamed(name);
  const size = boardSize(genre, cols, rows);
  const body = bodyParts.join('');
  const clues = readSection(body, genre === 'sudoku' ? 0 : 4 * size);
  const cells = readSection(clues.rest, size * size);
  if (/[^.]/.test(cells.rest))
    throw new PuzzleError(`the address holds more than the cells of a ${size}×${size}`);
  if (!clues.complete || (!cells.complete && (clues.rest !== '' || genre === 'sudoku'))) {
    const part = clues.complete ? 'cells' : 'clues';
    warnings.push(`the address stops inside the ${part}, so the rest were left blank: is it cut off?`);
  }
  if (body.slice(0, body.length - cells.rest.length).includes('.')) warnings.push(QUESTION_MARK_WARNING);
  return { puzzle: genrePuzzle(genre, size, clues.values, cells.values), format: 'puzzlink', warnings };
}

export function writePuzzLink(puzzle: Puzzle): string {
  const genre = genreOf('puzzlink', puzzle);
  const clues = genre === 'sudoku' ? '' : writeSection(clueListOf(puzzle, 'tblr'));
  const cells = genre === 'sudoku' || puzzle.givens ? writeSection(givensOf(puzzle).flat()) : '';
  return `https://puzz.link/p?${genre}/${puzzle.size}/${puzzle.size}/${clues}${cells}`;
}
