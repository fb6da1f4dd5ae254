// What the addresses and the files of pzprjs (the program behind puzz.link) have in common.
import { usualBox } from '../data/box-shapes.ts';
import { hasClues, type Puzzle } from '../data/puzzle.ts';
import { readingError } from '../language/en/errors/reading.ts';
import { writingError } from '../language/en/errors/writing.ts';
import { clueListOf } from '../model/clue-order.ts';
import { requireUsualBox } from './capacity.ts';
import { givensOf, puzzleOf } from './flat.ts';
import type { Held } from './format.ts';
import { checkedSize } from './limits.ts';

export type Genre = 'skyscrapers' | 'sudoku';

const SUDOKU_SIZES = [4, 6, 9, 16, 25];
const LONGEST_SKIP = 20;
/** In base 36, `g` is 16 and skips one slot. */
export const SKIP_BASE: number = 15;

export function genreNamed(name: string): Genre {
  const genre = name.toLowerCase().replace(/_(edit|play)$/, '');
  if (['skyscrapers', 'skyscraper', 'building'].includes(genre)) return 'skyscrapers';
  if (genre === 'sudoku') return genre;
  throw readingError('other-genre', { name: genre });
}

export function boardSize(genre: Genre, cols: string | undefined, rows: string | undefined): number {
  if (!/^\d+$/.test(cols ?? '') || !/^\d+$/.test(rows ?? '')) throw readingError('board-size-missing');
  const size = checkedSize(Number(cols), Number(rows));
  if (genre === 'sudoku' && !SUDOKU_SIZES.includes(size)) throw readingError('pzpr-sudoku-size', { size });
  return size;
}

export function genrePuzzle(genre: Genre, size: number, clues: number[], cells: number[]): Puzzle {
  return { ...puzzleOf(size, clues, cells), ...(genre === 'sudoku' && { box: usualBox(size) }) };
}

export function heldByGenre(puzzle: Puzzle): Held[] {
  return ['givens', puzzle.box && !hasClues(puzzle) ? 'box' : 'clues'];
}

function writeSlots(values: readonly number[]): string {
  const slots = values.map((value) => (value === 0 ? ' ' : `${value > 15 ? '-' : ''}${value.toString(16)}`));
  const skips = new RegExp(` {1,${LONGEST_SKIP}}`, 'g');
  return slots.join('').replace(skips, (run) => (SKIP_BASE + run.length).toString(36));
}

/** The last part of the puzzle's address. */
export function bodyOf(genre: Genre, puzzle: Puzzle): string {
  const clues = genre === 'sudoku' ? '' : writeSlots(clueListOf(puzzle, 'tblr'));
  return clues + (genre === 'sudoku' || puzzle.givens ? writeSlots(givensOf(puzzle).flat()) : '');
}

/** The genre that holds this puzzle. */
export function genreOf(format: string, puzzle: Puzzle): Genre {
  if (!puzzle.box) return 'skyscrapers';
  requireUsualBox(format, puzzle);
  if (SUDOKU_SIZES.includes(puzzle.size)) return 'sudoku';
  throw writingError('cannot-hold-size', { format, sizes: SUDOKU_SIZES });
}
