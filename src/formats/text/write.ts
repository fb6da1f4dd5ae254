import type { Puzzle } from '../../data/puzzle.ts';
import { symbolOf } from '../../data/symbols.ts';
import { cannotHold, requireOnly } from '../capacity.ts';
import { symbolKey } from './cells.ts';
import { drawFrame } from './draw.ts';
import { frameOf } from './frame.ts';
import { headerPhrases, readHeader } from './header.ts';

function symbolsReadBack(puzzle: Puzzle, symbols: readonly string[]): boolean {
  const keys = symbols.map(symbolKey);
  const listed = readHeader(headerPhrases(puzzle).join(', '))?.symbols;
  const isDistinct = new Set(keys).size === keys.length && !(puzzle.parks && keys.includes('x'));
  return (
    isDistinct &&
    keys.every((key) => /^[^\s\u2500-\u257f]+$/.test(key)) &&
    listed?.join(' ') === symbols.join(' ')
  );
}

export function writeText(puzzle: Puzzle): string {
  if (puzzle.symbols && !symbolsReadBack(puzzle, puzzle.symbols)) {
    throw cannotHold('text', "this puzzle's symbols, which look like each other or like parts of the frame");
  }
  return drawFrame(puzzle);
}

/** Symbols are refused, since a spreadsheet would take some of them for formulas. */
export function writeCsv(puzzle: Puzzle): string {
  requireOnly('csv', { size: puzzle.size, symbols: puzzle.symbols }, []);
  const rows = frameOf(puzzle, (value) => symbolOf({}, value));
  // Marked corners keep a side without clues from being dropped as an empty row or column.
  for (const row of [rows[0], rows[puzzle.size + 1]]) row[0] = row[puzzle.size + 1] = '.';
  const header = [
    headerPhrases({ ...puzzle, symbols: undefined }).join(' '),
    ...rows[0].slice(1).map(() => ''),
  ];
  return [header, ...rows].map((row) => row.join(',')).join('\n');
}
