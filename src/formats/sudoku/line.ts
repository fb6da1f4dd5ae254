// Collections of Sudokus: one a line, perhaps with a number before it, and a rating or the solution after.
import { PuzzleError } from '../../data/errors.ts';
import type { Context, Reading } from '../records.ts';
import { inRows } from '../shapes.ts';
import { readSudokuLine } from './grid.ts';

/** More than any clue list written without spaces, and than any row. */
const LONG_RUN = /(?<![\w.*?-])[\w.*?-]{37,}/g;
const ZERO = '0'.charCodeAt(0);

function isBlank(cell: string): boolean {
  return !/[1-9a-wyz]/i.test(cell);
}

function isSolutionOf(solution: string, puzzle: string): boolean {
  if (solution.length !== puzzle.length || /[^\da-z]/i.test(solution)) return false;
  if (solution.length <= 81 && solution.includes('0')) return false;
  return [...puzzle].every((cell, at) => cell === solution[at] || isBlank(cell));
}

/** The commonest line of all, read without any detour. */
function readClassic(run: string): Reading {
  const cells: number[] = [];
  for (let at = 0; at < run.length; at++) cells.push(Math.max(0, run.charCodeAt(at) - ZERO));
  const givens = cells.some(Boolean) && { givens: inRows(cells, 9) };
  return { puzzle: { size: 9, ...givens, box: [3, 3] }, format: 'sudoku' };
}

/** Rules of dashes or dots, and long words in a title, are not puzzles. */
function isPuzzleRun(run: string, isWholeLine: boolean): boolean {
  if (!/[\da-z]/i.test(run))
    return isWholeLine && /^\.+$/.test(run) && Number.isInteger(Math.sqrt(run.length));
  if (run.length >= 100 || (isWholeLine && Number.isInteger(Math.sqrt(run.length)))) return true;
  return run.replace(/[^a-wyz]/gi, '').length <= (run.length === 81 ? 60 : 4);
}

export function findSudokuLine(line: string, settledContext: () => Context): Reading | undefined {
  const runs = line.match(LONG_RUN)?.filter((run) => isPuzzleRun(run, run.length === line.length));
  if (!runs?.length) return undefined;
  const context = settledContext();
  const isHalved = runs.length === 2 && runs[0].length + runs[1].length === 81;
  const [first, second] = isHalved ? [runs.join('')] : runs;
  const run = second && isSolutionOf(first, second) ? second : first;
  const warnings: string[] = [];
  if (second && run === first && !isSolutionOf(second, first)) {
    if (second.length === first.length && /[.0]/.test(second)) {
      throw new PuzzleError('the line holds two puzzles: give each a line of its own');
    }
    warnings.push('the cells after the puzzle are not its solution, and were left out');
  }
  const isClassic = run.length === 81 && !context.rules.symbols && !context.rules.box && /^[\d.]+$/.test(run);
  const reading = isClassic ? readClassic(run) : readSudokuLine([...run], context);
  return warnings.length > 0 ? { ...reading, warnings: [...(reading.warnings ?? []), ...warnings] } : reading;
}

/** What qqwing prints around its puzzles. */
export const QQWING_REMARK: RegExp =
  /^(?:Puzzle,|Solution,|Time: |Number of [\w /]+: |Difficulty: |\d+\. Round: |\d+ puzzles? \w+ in |The solution to the puzzle|There (?:are|is) \w+ solutions?|Puzzle (?:has no|is not)|No solve instructions)/;
