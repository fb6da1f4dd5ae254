// A block of the collection as text, one puzzle a line: `<level> <score> <slots>`.
//
// The level is a digit, 0 for easy to 4 for extreme. The slots are the clues (top, bottom, left, right)
// and then the cells in reading order: a digit is a value, and a letter from a to z skips 1 to 26 slots.
// Empty slots at the end are left out.

import { LEVELS, type Level, type Puzzle } from '../data/puzzle.ts';
import { clueListOf, puzzleFromClueList } from '../model/clue-order.ts';
import { normalizePuzzle } from '../model/validate.ts';
import { firstNumberOfSize } from './numbers.ts';

export interface Block {
  version: 1;
  size: number;
  lines: string;
}

export interface LibraryEntry {
  number: number;
  puzzle: Puzzle;
  level: Level;
  score: number;
}

const SKIPS = 'abcdefghijklmnopqrstuvwxyz';

function encodeSlots(puzzle: Puzzle): string {
  return [...clueListOf(puzzle, 'tblr'), ...(puzzle.givens?.flat() ?? [])]
    .join('')
    .replace(/0+$/, '')
    .replace(/0{1,26}/g, (blanks) => SKIPS[blanks.length - 1]);
}

function decodeSlots(size: number, text: string): Puzzle {
  const digits = text.replace(/[a-z]/g, (skip) => '0'.repeat(SKIPS.indexOf(skip) + 1));
  const slots = Array.from(digits.padEnd((4 + size) * size, '0'), Number);
  const givens = Array.from({ length: size }, (_, row) => slots.slice((4 + row) * size, (5 + row) * size));
  return normalizePuzzle({ ...puzzleFromClueList(slots.slice(0, 4 * size), 'tblr'), givens });
}

/** For plain puzzles up to 9×9. */
export function encodeBlock(size: number, entries: readonly Omit<LibraryEntry, 'number'>[]): Block {
  const lines = entries.map(({ level, score, puzzle }) =>
    [LEVELS.indexOf(level), score, encodeSlots(puzzle)].join(' '),
  );
  return { version: 1, size, lines: lines.join('\n') };
}

function decodeLine(size: number, line: string, offset: number): LibraryEntry {
  const [level, score, slots] = line.split(' ');
  return {
    number: firstNumberOfSize(size) + offset,
    puzzle: decodeSlots(size, slots),
    level: LEVELS[Number(level)],
    score: Number(score),
  };
}

export function decodeEntry({ size, lines }: Block, offset: number): LibraryEntry {
  return decodeLine(size, lines.split('\n')[offset], offset);
}

export function decodeBlock({ size, lines }: Block): LibraryEntry[] {
  return lines.split('\n').map((line, offset) => decodeLine(size, line, offset));
}
