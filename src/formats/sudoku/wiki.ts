// SudokuWiki addresses. Their `bd` is 81 digits, or a position packed as `S9B` and two base-36 digits a cell:
// 1 to 9 is a given, 10 to 18 the player's 1 to 9, and anything more is 18 plus a bit for each note.

import { PuzzleError } from '../../data/errors.ts';
import type { Puzzle } from '../../data/puzzle.ts';
import { quoted } from '../../language/en/names.ts';
import { listBits } from '../../model/bits.ts';
import { cannotHold, requireOnly, requireUsualBox } from '../capacity.ts';
import type { Reading } from '../records.ts';
import { givensOf, inRows, puzzleOf, startedProgress } from '../shapes.ts';

const LAST_GIVEN = 9;
const LAST_ENTRY = 18;
const ALL_NOTES = 0b111111111;

function readCodes(board: string): number[] {
  if (/^[\d.]{81}$/.test(board)) return [...board].map((cell) => Number(cell) || 0);
  if (/^[\d.]{0,100}$/.test(board)) {
    throw new PuzzleError(`the address has ${board.length} cells, but a 9×9 Sudoku needs 81`);
  }
  const codes = /^[SX]9B[\da-z]{162}$/i.test(board)
    ? inRows([...board.slice(3)], 2).map((pair) => Number.parseInt(pair.join(''), 36))
    : undefined;
  if (codes?.every((code) => code <= LAST_ENTRY + ALL_NOTES)) return codes;
  throw new PuzzleError(
    `SudokuWiki's packed form ${quoted(board)} is not supported, or is cut off: use the link that has 81 digits`,
  );
}

/** `page` is the file name in the address, which tells the variant. */
export function readSudokuWiki(page: string, board: string): Reading {
  const variant = /killer|jigsaw|windoku|colou?r|kenken|kendoku|str8ts/i.exec(page)?.[0].toLowerCase();
  if (variant) throw new PuzzleError(`SudokuWiki's ${variant} puzzles are not supported`);
  const codes = readCodes(board);
  const puzzle = puzzleOf(
    9,
    [],
    codes.map((code) => (code <= LAST_GIVEN ? code : 0)),
  );
  puzzle.box = [3, 3];
  if (/sudokux/i.test(page) || /^x/i.test(board)) puzzle.diagonals = true;
  const entries = codes.map((code) => (code > LAST_GIVEN && code <= LAST_ENTRY ? code - LAST_GIVEN : 0));
  const notes = codes.map((code) => listBits(Math.max(0, code - LAST_ENTRY)).map((bit) => bit + 1));
  const progress = startedProgress({ entries: inRows(entries, 9), notes: inRows(notes, 9) });
  return { puzzle, format: 'sudokuwiki', progress };
}

export function writeSudokuWiki(puzzle: Puzzle): string {
  requireOnly('sudokuwiki', puzzle, ['givens', 'boxes']);
  requireUsualBox('sudokuwiki', puzzle);
  if (puzzle.size !== 9) throw cannotHold('sudokuwiki', 'any size but 9×9');
  return `https://www.sudokuwiki.org/sudoku.htm?bd=${givensOf(puzzle).flat().join('')}`;
}
