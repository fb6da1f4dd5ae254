import { PuzzleError } from '../data/errors.ts';
import { listInWords, quoted } from '../language/en/names.ts';

/** Every format, with a few words for a menu or a help page. All but `dimacs` are also read. */
export const FORMAT_DESCRIPTIONS = {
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
  save: 'Towers or Solo save file',
  puzzlink: 'puzz.link address',
  pzprv3: 'puzz.link file',
  puzzlekit: 'puzzlekit text',
  sudoku: 'Sudoku on one line',
  sdk: 'Sudoku, one row a line',
  sudokuwiki: 'SudokuWiki address',
  dimacs: 'DIMACS CNF, for SAT solvers',
} as const;

export type FormatName = keyof typeof FORMAT_DESCRIPTIONS;
export type ReadableFormat = Exclude<FormatName, 'dimacs'>;

export const FORMAT_NAMES: readonly FormatName[] = Object.keys(FORMAT_DESCRIPTIONS) as FormatName[];
export const READABLE_FORMATS: readonly ReadableFormat[] = FORMAT_NAMES.filter((name) => name !== 'dimacs');

const ALIASES: Record<string, FormatName> = {
  jsonl: 'json',
  codewars: 'clockwise',
  'puzz.link': 'puzzlink',
  frame: 'text',
  cnf: 'dimacs',
};

/** The format that a user means, in any letter case. */
export function formatNamed(name: string): FormatName {
  const key = String(name).toLowerCase();
  if (Object.hasOwn(FORMAT_DESCRIPTIONS, key)) return key as FormatName;
  if (Object.hasOwn(ALIASES, key)) return ALIASES[key];
  throw new PuzzleError(`the format is ${quoted(name)}, but must be ${listInWords(FORMAT_NAMES, 'or')}`);
}
