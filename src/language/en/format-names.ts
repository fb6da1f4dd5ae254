// A few words on each format, for a menu or a help page.
import { merged } from '../merged.ts';
import { RULE_PARTS } from './rules/format-names.generated.ts';

export default {
  json: 'JSON, one puzzle a line',
  text: 'The grid in its frame of clues',
  csv: 'The frame, for a spreadsheet',
  sides: 'Labelled sides (top: 2 1 2 4)',
  clockwise: 'Clue list, clockwise (Codewars)',
  tblr: 'Clue list: top, bottom, left, right',
  trbl: 'Clue list: top, right, bottom, left, none reversed',
  rush01: 'Rush01 arguments: clues, then givens',
  towers: 'Towers game ID',
  solo: 'Solo game ID',
  ...merged(RULE_PARTS),
  save: 'Towers or Solo save file',
  puzzlink: 'puzz.link address',
  pzprv3: 'puzz.link file',
  penpa: 'Penpa+ link',
  fpuzzles: 'f-puzzles link',
  sudokupad: 'SudokuPad link',
  puzzlekit: 'puzzlekit text',
  sudoku: 'Sudoku on one line',
  sdk: 'Sudoku, one row a line',
  sudokuwiki: 'SudokuWiki address',
  dimacs: 'DIMACS CNF, for SAT solvers',
};
