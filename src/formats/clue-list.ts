// The 4n clues as one flat list, and Rush01's pair of such a list and the givens.

import { PuzzleError } from '../data/errors.ts';
import { type Puzzle, SIDES } from '../data/puzzle.ts';
import { counted, listInWords } from '../language/en/names.ts';
import { arrangeClues, CLUE_ORDERS, type ClueOrder, clueListOf } from '../model/clue-order.ts';
import { requireOnly } from './capacity.ts';
import type { Context, Reading } from './records.ts';
import { checkedSize, inRows } from './shapes.ts';
import { readClue } from './text/cells.ts';

export const ORDER_DESCRIPTIONS: Record<ClueOrder, string> = {
  clockwise: 'clockwise order (top, right, then bottom and left reversed)',
  tblr: 'tblr order (top, bottom, left, right)',
  trbl: 'trbl order (top, right, bottom, left, none reversed)',
};

const assumptions = new Map<string, readonly string[]>();

function assumption(order: ClueOrder, maybeSudoku: boolean): readonly string[] {
  const key = maybeSudoku ? `${order} 16` : order;
  let warnings = assumptions.get(key);
  if (!warnings) {
    const others = CLUE_ORDERS.filter((other) => other !== order).map((other) => `--order ${other}`);
    const sudoku = maybeSudoku ? ', or --format sudoku for a 4×4 Sudoku' : '';
    const advice = `use ${listInWords(others, 'or')} for another${sudoku}`;
    warnings = Object.freeze([`read as a clue list in ${ORDER_DESCRIPTIONS[order]}; ${advice}`]);
    assumptions.set(key, warnings);
  }
  return warnings;
}

/** The order that the caller asked for, by either option. */
export function statedOrder({ order, format }: Context): ClueOrder | undefined {
  return order ?? (format === 'rush01' ? 'tblr' : CLUE_ORDERS.find((name) => name === format));
}

/** `usual` is the order that the list's punctuation suggests. */
export function readClueList(cells: readonly string[], usual: ClueOrder, context: Context): Reading {
  const size = checkedSize(Math.max(1, Math.floor(cells.length / 4)));
  if (cells.length !== 4 * size) {
    const fewer = cells.length - (cells.length % 4);
    const nearest = [fewer, fewer + 4]
      .filter(Boolean)
      .map((count) => `a ${count / 4}×${count / 4} has ${count}`);
    throw new PuzzleError(
      `${counted(cells.length, 'clue')} cannot make four sides of equal length: ${listInWords(nearest)}`,
    );
  }

  const stated = statedOrder(context);
  const order = stated ?? usual;
  const puzzle = arrangeClues(cells.map(readClue), order);
  for (const side of SIDES) if (!puzzle[side]?.some(Boolean)) delete puzzle[side];
  return { puzzle, format: order, order, warnings: stated ? undefined : assumption(order, size === 4) };
}

function numbersIn(text: string): string[] | undefined {
  return /^[\d ]+$/.test(text) ? text.trim().split(/ +/) : undefined;
}

/**
 * Rush01 takes the clues and the givens as two arguments. If these are such a pair, gives the one line that
 * holds both. Two lists of 16 are a pair only if the second has an empty cell or is a whole Latin square's rows.
 */
export function joinRush01Arguments(first: string, second: string): string | undefined {
  const clues = numbersIn(first);
  const cells = numbersIn(second);
  if (!clues || !cells || clues.length % 4 !== 0 || cells.length !== (clues.length / 4) ** 2)
    return undefined;
  const isGrid = cells.includes('0') || inRows(cells, 4).every((row) => new Set(row).size === 4);
  return cells.length !== 16 || isGrid ? `"${clues.join(' ')}" "${cells.join(' ')}"` : undefined;
}

export function readRush01(line: string, context: () => Context): Reading | undefined {
  const [, first, second] = /^[^"']{0,80}["']([\d ]+)["'][\s,;]+["']([\d ]+)["'][^"']*$/.exec(line) ?? [];
  const clues = first && numbersIn(first);
  const cells = second && numbersIn(second);
  if (!clues || !cells || clues.length < 4) return undefined;
  const reading = readClueList(clues, 'tblr', context());
  const { size } = reading.puzzle;
  if (cells.length !== size * size) {
    throw new PuzzleError(
      `${counted(cells.length, 'cell')} follow the clues, but a ${size}×${size} has ${size * size}`,
    );
  }
  if (cells.some(Number)) reading.puzzle.givens = inRows(cells.map(Number), size);
  return { ...reading, format: 'rush01' };
}

export function writeClueList(puzzle: Puzzle, order: ClueOrder): string {
  requireOnly(order, puzzle, ['clues']);
  const clues = clueListOf(puzzle, order);
  return order === 'tblr' ? clues.join(' ') : JSON.stringify(clues);
}

export function writeRush01(puzzle: Puzzle): string {
  requireOnly('rush01', puzzle, ['clues', 'givens']);
  const lists = [clueListOf(puzzle, 'tblr'), ...(puzzle.givens ? [puzzle.givens.flat()] : [])];
  return lists.map((list) => `"${list.join(' ')}"`).join(' ');
}
