// A square of cells with no clues around it: `sudoku` on one line, and `sdk` in rows. In collections a line may
// have a number before the puzzle, and a rating or the solution after it.
import { usualBox } from '../../data/box-shapes.ts';
import type { Grid, Puzzle } from '../../data/puzzle.ts';
import { readingError } from '../../language/en/errors/reading.ts';
import { writingError } from '../../language/en/errors/writing.ts';
import { fittingAlphabets, usualAlphabet } from '../alphabets.ts';
import { requireUsualBox } from '../capacity.ts';
import { givensOf, inRows } from '../flat.ts';
import type { Format } from '../format.ts';
import { checkedSize } from '../limits.ts';
import { type Context, firstOf, type NumberedLine, type Reading, type Setting } from '../reading.ts';
import { replacesBoxes } from '../rules.ts';
import { hasRepeat, readCells } from '../text/cells.ts';
import { hasBlankCorners, splitFrame } from '../text/frame.ts';

/** Only these sizes are so well known as Sudokus that their boxes go without saying. */
export const USUAL_SIZES: readonly number[] = [9, 16, 25];

/** More than any clue list written without spaces, and than any row. */
const LONG_RUN = /(?<=["'])[\d#]{81}(?=["'])|(?<![\w.*?-])[\w.*?-]{37,}/g;
/** No Sudoku with fewer is unique. With more, a space is likelier a slip in a filled grid. */
const [FEWEST_GIVENS, MOST_GIVENS] = [17, 60];
const DOT = '.'.charCodeAt(0);

/** `drawnBox` is the shape that rulers show, if they show one. */
export function readGrid(cells: readonly string[], context: Context, drawnBox?: Puzzle['box']): Reading {
  const { stated } = context;
  const size = checkedSize(Math.sqrt(cells.length));
  const puzzle = readCells(size, { clues: [], cells }, context, true);
  const isUnboxed = stated.kind === 'latin square' || (stated.kind === 'skyscrapers' && stated.size);
  const isStated = stated.box || isUnboxed || replacesBoxes(stated);
  const box = drawnBox ?? usualBox(size);
  if (box && !isStated) puzzle.box = box;
  if (!isStated && !drawnBox && !USUAL_SIZES.includes(size)) context.warn('boxes-assumed', { size, box });
  return { puzzle, format: 'sudoku' };
}

/** The cells of a whole Sudoku that stand on one line. */
export function readSudokuLine(cells: readonly string[], context: Context): Reading {
  if (Number.isInteger(Math.sqrt(cells.length))) return readGrid(cells, context);
  const { stated, wantsGrid } = context;
  const distance = (size: number): number => Math.abs(size * size - cells.length);
  const size = stated.size ?? [4, 6, ...USUAL_SIZES].reduce((a, b) => (distance(b) < distance(a) ? b : a));
  throw readingError('line-length', { count: cells.length, size, isSudoku: !wantsGrid });
}

/** Rows whose blanks are spaces. A frame with gaps has the same lines, but repeats its clues and has nothing above 7. */
function asSudoku(rows: string[][], { warn }: Context): string[][] | undefined {
  const givens = rows.flat().filter(Number);
  const isLikely =
    givens.length >= FEWEST_GIVENS && givens.length <= MOST_GIVENS && givens.some((digit) => digit > '7');
  if (!isLikely || rows.some(hasRepeat)) return undefined;
  warn('spaces-as-blanks');
  return rows.map((row) => row.map((cell) => cell.trim()));
}

export function gappedLine(text: string, context: Context): string[][] | undefined {
  return /^[1-9 ]{81}$/.test(text) ? asSudoku(inRows([...text], 9), context) : undefined;
}

/** Nine lines, packed or with a space between cells, perhaps with bars between boxes. */
export function gappedRows(rows: readonly NumberedLine[], context: Context): string[][] | undefined {
  if (rows.length !== 9 || !rows.every(({ text }) => [1, 3, 5].includes(text.split('|').length)))
    return undefined;
  return firstOf([/\|/g, / ?\| ?/g], (bar) => {
    const cells = evenlyGapped(rows.map(({ text }) => text.replace(bar, ' ')));
    return cells && asSudoku(cells, context);
  });
}

/** The digits must reach from side to side. */
function evenlyGapped(lines: readonly string[]): string[][] | undefined {
  if (!lines.every((line) => /^[1-9 ]+$/.test(line))) return undefined;
  const start = Math.min(...lines.map((line) => line.search(/\d|$/)));
  const width = Math.max(...lines.map((line) => line.trimEnd().length)) - start;
  const rows = lines.map((line) => line.slice(start, start + width).padEnd(width));
  if (width === 9) return rows.map((row) => [...row]);
  if (!rows.every((row) => /^(?:. ){8}.$/.test(row))) return undefined;
  return rows.map((row) => [...row].filter((_, at) => at % 2 === 0));
}

function isSolutionOf(solution: string, puzzle: string): boolean {
  if (solution.length !== puzzle.length || /[^\da-z]/i.test(solution)) return false;
  if (solution.length <= 81 && solution.includes('0')) return false;
  return [...puzzle].every((cell, at) => cell === solution[at] || !/[1-9a-wyz]/i.test(cell));
}

/** 0 for a dot. It has no branch, since nothing can predict which cells are empty. */
function digitAt(run: string, at: number): number {
  const code = run.charCodeAt(at);
  return code & 15 & ((DOT - code) >> 31);
}

/** The commonest line of all: 81 digits and dots. */
export function isPlainLine(run: string): boolean {
  // The slash lies between the dot and the digits, and one range is tested much sooner than two.
  return run.length === 81 && !/[^.-9]/.test(run) && !run.includes('/');
}

export function plainPuzzle(run: string): Puzzle {
  if (!/[1-9]/.test(run)) return { size: 9, box: [3, 3] };
  const givens: Grid = new Array(9);
  for (let row = 0; row < 9; row++) {
    const values = [0, 0, 0, 0, 0, 0, 0, 0, 0];
    for (let col = 0; col < 9; col++) values[col] = digitAt(run, row * 9 + col);
    givens[row] = values;
  }
  return { size: 9, givens, box: [3, 3] };
}

/** Reads a plain line without any detour. Undefined for any other. */
export function readPlainLine(run: string, { stated }: Setting): Reading | undefined {
  if (stated.symbols || stated.box || !isPlainLine(run)) return undefined;
  return { puzzle: plainPuzzle(run), format: 'sudoku' };
}

/** Rules of dashes or dots, long words in a title, and the encoded data of other programs are not puzzles. */
function isPuzzleRun(run: string, isWholeLine: boolean): boolean {
  const isSquare = Number.isInteger(Math.sqrt(run.length));
  if (!/[\da-z]/i.test(run)) return isWholeLine && isSquare && /^\.+$/.test(run);
  if (isSquare && (isWholeLine || run.length >= 100)) return true;
  if (run.length >= 100) return run.replace(/[^.*0_x-]/gi, '').length > run.length / 5;
  return run.replace(/[^a-wyz]/gi, '').length <= (run.length === 81 ? 60 : 4);
}

/** A line's long runs of cells: the puzzle, and perhaps its solution. */
function readRuns(runs: readonly string[], context: Context): Reading {
  const isHalved = runs.length === 2 && runs[0].length + runs[1].length === 81;
  const [first, second] = isHalved ? [runs.join('')] : runs;
  const run = second && isSolutionOf(first, second) ? second : first;
  const isLeftOver = runs.length > 2 || (second && run === first && !isSolutionOf(second, first));
  if (isLeftOver && second.length === first.length && /[.0]/.test(second))
    throw readingError('several-in-line');
  if (isLeftOver) context.warn('cells-left-out');
  return readPlainLine(run, context) ?? readSudokuLine([...run], context);
}

/** One character a cell, unless a reader could not tell the alphabet from them: then spaced numbers. */
function writeCells(format: string, puzzle: Puzzle): { cells: string[]; gap: string } {
  requireUsualBox(format, puzzle);
  const { size, symbols = usualAlphabet(size) } = puzzle;
  const values = givensOf(puzzle).flat();
  const cells = values.map((value) => symbols[value - 1] ?? '.');
  if (!puzzle.symbols && size <= 9) return { cells, gap: '' };
  const fitting = cells.some((cell) => /^[A-WYZ]$/.test(cell)) ? fittingAlphabets(cells, size) : [];
  if (fitting.length === 1 && fitting[0].join() === symbols.join()) return { cells, gap: '' };
  if (puzzle.symbols) throw writingError('cannot-hold', { format, lost: [{ key: 'symbols' }] });
  return { cells: values.map((value) => String(value || '.')), gap: ' ' };
}

export const sudoku: Format<'sudoku'> = {
  name: 'sudoku',
  kin: ['sdk'],
  inLine(line) {
    const runs = line.match(LONG_RUN)?.filter((run) => isPuzzleRun(run, run.length === line.length));
    return runs?.length ? (context) => readRuns(runs, context) : undefined;
  },
  // Those of qqwing.
  remarks:
    /^(?!.*[\d.]{81})(?:Puzzle,|Solution,|Time: |Number of [\w /]+: |Difficulty: |\d+\. Round: |\d+ puzzles? \w+ in |The solution to the puzzle|There (?:are|is) \w+ solutions?|Puzzle (?:has no|is not)|No solve instructions)/,
  holds: () => ['givens', 'box', 'symbols'],
  write(puzzle) {
    const { cells, gap } = writeCells('sudoku', puzzle);
    return cells.join(gap);
  },
};

export const sdk: Format<'sdk'> = {
  name: 'sdk',
  kin: ['text', 'csv', 'sides'],
  isBlock: true,
  /** The sections that follow the puzzle are passed over. */
  inFile: (first) =>
    /^\[(?:State|PencilMarks|Colou?rs)\]\s*$/i.test(first)
      ? { takes: ({ text }) => /^[\dx\s.,*]+$/i.test(text), read: () => undefined }
      : undefined,
  holds: sudoku.holds,
  write(puzzle) {
    const { cells, gap } = writeCells('sdk', puzzle);
    const rows = inRows(cells, puzzle.size);
    // With empty corners and no tall heights inside, the rows alone would pass for a smaller puzzle in its frame.
    const inside = splitFrame(givensOf(puzzle)).cells;
    const mayBeFrame = hasBlankCorners(rows) && inside.every((value) => value <= puzzle.size - 2);
    return [
      ...(mayBeFrame ? [`# Sudoku ${puzzle.size}x${puzzle.size}`] : []),
      ...rows.map((row) => row.join(gap)),
    ].join('\n');
  },
};
