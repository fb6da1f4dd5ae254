import type { Puzzle } from '../data/puzzle.ts';
import { normalizePuzzle } from '../model/validate.ts';
import { writeClueList, writeRush01 } from './clue-list.ts';
import type { ReadableFormat } from './names.ts';
import { writePzprFile } from './pzpr/file.ts';
import { writePuzzLink } from './pzpr/link.ts';
import { writeSudokuLine, writeSudokuRows } from './sudoku/grid.ts';
import { writeSudokuWiki } from './sudoku/wiki.ts';
import { writeSolo, writeTowers } from './tatham/game-id.ts';
import { writeSave } from './tatham/save.ts';
import { writePuzzlekit } from './text/puzzlekit.ts';
import { writeSides } from './text/sides.ts';
import { writeCsv, writeText } from './text/write.ts';

/** Each takes a normalized puzzle. */
const WRITERS: Record<Exclude<ReadableFormat, 'json'>, (puzzle: Puzzle) => string> = {
  text: writeText,
  csv: writeCsv,
  sides: writeSides,
  clockwise: (puzzle) => writeClueList(puzzle, 'clockwise'),
  tblr: (puzzle) => writeClueList(puzzle, 'tblr'),
  trbl: (puzzle) => writeClueList(puzzle, 'trbl'),
  rush01: writeRush01,
  towers: writeTowers,
  solo: writeSolo,
  save: writeSave,
  puzzlink: writePuzzLink,
  pzprv3: writePzprFile,
  puzzlekit: writePuzzlekit,
  sudoku: writeSudokuLine,
  sdk: writeSudokuRows,
  sudokuwiki: writeSudokuWiki,
};

/** The text, with no line break at its end. Only JSON keeps other keys, such as `id`. */
export function writePuzzle(puzzle: Puzzle, format: ReadableFormat): string {
  const normalized = normalizePuzzle(puzzle);
  return format === 'json' ? JSON.stringify(puzzle) : WRITERS[format](normalized);
}
