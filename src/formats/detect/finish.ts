// Turns what a format's reader found into a record: adds the header's rules, validates, and checks the format.

import { PuzzleError } from '../../data/errors.ts';
import { hasClues, type Puzzle, SIDES, tallestHeight } from '../../data/puzzle.ts';
import { CLUE_ORDERS } from '../../model/clue-order.ts';
import { assertPuzzle } from '../../model/validate.ts';
import type { ReadableFormat } from '../names.ts';
import type { Context, PuzzleRecord, Reading, Rules } from '../records.ts';
import { usualBox } from '../shapes.ts';

const NO_WARNINGS: readonly string[] = Object.freeze([]);

/** Asking for one of a family allows the others, which differ only in layout or wrapping. */
const FAMILIES: readonly (readonly ReadableFormat[])[] = [
  [...CLUE_ORDERS, 'rush01'],
  ['text', 'csv', 'sides', 'sdk'],
  ['sudoku', 'sdk', 'sudokuwiki'],
  ['towers', 'save'],
  ['solo', 'save'],
  ['puzzlink', 'pzprv3'],
];

function checkFormat(found: ReadableFormat, asked: ReadableFormat | undefined): void {
  if (
    !asked ||
    found === asked ||
    FAMILIES.some((family) => family.includes(found) && family.includes(asked))
  )
    return;
  throw new PuzzleError(`this is in the ${found} format, but --format asks for ${asked}`);
}

function applyRules(puzzle: Puzzle, rules: Rules): void {
  const wantsBoxes = rules.kind === 'skyscraper sudoku' || (rules.kind === 'sudoku' && !hasClues(puzzle));
  const box = rules.box ?? puzzle.box ?? (wantsBoxes ? usualBox(puzzle.size) : undefined);
  if (rules.parks) puzzle.parks ??= rules.parks;
  if (box) puzzle.box = [...box];
  for (const flag of ['diagonals', 'sums', 'singleLine'] as const) if (rules[flag]) puzzle[flag] = true;
}

export function finishReading(reading: Reading, line: number, context: Context): PuzzleRecord {
  const { puzzle, format, order, progress, warnings = NO_WARNINGS } = reading;
  const { rules } = context;
  checkFormat(format, context.format);
  if (format === 'json') assertPuzzle(puzzle);
  else applyRules(puzzle, rules);
  const addsSymbols = rules.symbols && !puzzle.symbols;
  if (addsSymbols) puzzle.symbols = rules.symbols?.slice(0, tallestHeight(puzzle));
  if (format !== 'json' || addsSymbols) assertPuzzle(puzzle);
  const record: PuzzleRecord = { puzzle, line, format, warnings };
  if (order) record.order = order;
  if (progress) record.progress = progress;
  return record;
}

/** Whether `later` is `earlier` with every cell filled in, as programs print after a puzzle. */
export function isAnswerTo(later: Puzzle, earlier: Puzzle): boolean {
  const { givens } = later;
  if (!givens || later.size !== earlier.size || givens.some((row) => row.includes(0))) return false;
  if (earlier.givens ? !earlier.givens.some((row) => row.includes(0)) : !hasClues(earlier)) return false;
  if (hasClues(later) && SIDES.some((side) => String(later[side]) !== String(earlier[side]))) return false;
  return (earlier.givens ?? []).every((values, row) =>
    values.every((value, col) => !value || value === givens[row][col]),
  );
}
