// SudokuWiki addresses. Their `bd` is 81 digits, or a position packed as `S9B` and two base-36 digits a cell:
// 1 to 9 is a given, 10 to 18 the player's 1 to 9, and anything more is 18 plus a bit for each note.

import type { Puzzle } from '../../data/puzzle.ts';
import { readingError } from '../../language/en/errors/reading.ts';
import { writingError } from '../../language/en/errors/writing.ts';
import { listBits } from '../../model/bits.ts';
import { requireUsualBox } from '../capacity.ts';
import { givensOf, inRows, puzzleOf, startedProgress } from '../flat.ts';
import type { Format } from '../format.ts';
import { addressIn, percentDecoded } from '../input/address.ts';
import type { Reading } from '../reading.ts';
import { addStated, readHeader } from '../text/header.ts';

const LAST_GIVEN = 9;
const LAST_ENTRY = 18;
const ALL_NOTES = 0b111111111;

function readCodes(board: string): number[] {
  if (/^[\d.]{81}$/.test(board)) return [...board].map((cell) => Number(cell) || 0);
  if (/^[\d.]{0,100}$/.test(board)) throw readingError('wiki-cells', { count: board.length });
  const codes = /^[SX]9B[\da-z]{162}$/i.test(board)
    ? inRows([...board.slice(3)], 2).map((pair) => Number.parseInt(pair.join(''), 36))
    : undefined;
  if (codes?.every((code) => code <= LAST_ENTRY + ALL_NOTES)) return codes;
  throw readingError('wiki-packed', { text: board });
}

/** `page` is the file name in the address, which tells the variant. */
function read(page: string, board: string): Reading {
  const variant = /killer|jigsaw|windoku|colou?r|kenken|kendoku|str8ts/i.exec(page)?.[0].toLowerCase();
  if (variant) throw readingError('wiki-variant', { name: variant });
  const codes = readCodes(board);
  const givens = codes.map((code) => (code <= LAST_GIVEN ? code : 0));
  const kind = /sudokux/i.test(page) || /^x/i.test(board) ? 'Sudoku X' : 'Sudoku';
  const puzzle = puzzleOf(9, [], givens);
  addStated(puzzle, readHeader(kind) ?? {});
  const entries = codes.map((code) => (code > LAST_GIVEN && code <= LAST_ENTRY ? code - LAST_GIVEN : 0));
  const notes = codes.map((code) => listBits(Math.max(0, code - LAST_ENTRY)).map((bit) => bit + 1));
  const progress = startedProgress({ entries: inRows(entries, 9), notes: inRows(notes, 9) });
  return { puzzle, format: 'sudokuwiki', progress };
}

function write(puzzle: Puzzle): string {
  requireUsualBox('sudokuwiki', puzzle);
  if (puzzle.size !== 9) throw writingError('cannot-hold-size', { format: 'sudokuwiki', sizes: [9] });
  return `https://www.sudokuwiki.org/sudoku.htm?bd=${givensOf(puzzle).flat().join('')}`;
}

export const sudokuwiki: Format<'sudokuwiki'> = {
  name: 'sudokuwiki',
  kin: ['sudoku', 'sdk'],
  inWord(word) {
    const address = addressIn(word);
    const board = address?.parameter('bd');
    return address && board !== undefined ? () => read(address.page, percentDecoded(board)) : undefined;
  },
  holds: () => ['givens', 'box'],
  write,
};
