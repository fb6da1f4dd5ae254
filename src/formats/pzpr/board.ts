// What the addresses and the files of pzprjs (the program behind puzz.link) have in common.
import { PuzzleError } from '../../data/errors.ts';
import { hasClues, type Puzzle } from '../../data/puzzle.ts';
import { quoted } from '../../language/en/names.ts';
import { cannotHold, requireOnly, requireUsualBox } from '../capacity.ts';
import { checkedSize, puzzleOf, usualBox } from '../shapes.ts';

export type Genre = 'skyscrapers' | 'sudoku';

export const QUESTION_MARK_WARNING = 'question marks stand for unknown numbers, so they were read as blanks';
const SUDOKU_SIZES = [4, 6, 9, 16, 25];

export function genreNamed(name: string): Genre {
  const genre = name.toLowerCase().replace(/_(edit|play)$/, '');
  if (['skyscrapers', 'skyscraper', 'building'].includes(genre)) return 'skyscrapers';
  if (genre === 'sudoku') return genre;
  throw new PuzzleError(
    `${quoted(genre)} is another kind of puzzle: from puzz.link, skyscrapers and sudoku are read`,
  );
}

export function boardSize(genre: Genre, cols: string | undefined, rows: string | undefined): number {
  if (!/^\d+$/.test(cols ?? '') || !/^\d+$/.test(rows ?? '')) {
    throw new PuzzleError('the size of the board is missing: is the text cut off?');
  }
  if (Number(cols) !== Number(rows)) {
    throw new PuzzleError(`the board is ${Number(cols)} wide and ${Number(rows)} tall, but must be square`);
  }
  const size = checkedSize(Number(cols));
  if (genre === 'sudoku' && !SUDOKU_SIZES.includes(size)) {
    throw new PuzzleError(`puzz.link has no boxes for a ${size}×${size} Sudoku`);
  }
  return size;
}

export function genrePuzzle(genre: Genre, size: number, clues: number[], cells: number[]): Puzzle {
  return { ...puzzleOf(size, clues, cells), ...(genre === 'sudoku' && { box: usualBox(size) }) };
}

/** The genre that holds this puzzle. */
export function genreOf(format: 'puzzlink' | 'pzprv3', puzzle: Puzzle): Genre {
  const isSudoku = puzzle.box && !hasClues(puzzle);
  requireOnly(format, puzzle, ['givens', isSudoku ? 'boxes' : 'clues']);
  if (!isSudoku) return 'skyscrapers';
  requireUsualBox(format, puzzle);
  if (!SUDOKU_SIZES.includes(puzzle.size))
    throw cannotHold(format, `the boxes of a ${puzzle.size}×${puzzle.size}`);
  return 'sudoku';
}
