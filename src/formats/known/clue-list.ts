// The 4n clues as one flat list, and Rush01's pair of such a list and the givens.

import type { Message } from '../../data/errors.ts';
import { type Puzzle, SIDES } from '../../data/puzzle.ts';
import { readingError, readingWarning } from '../../language/en/errors/reading.ts';
import { arrangeClues, CLUE_ORDERS, type ClueOrder, clueListOf } from '../../model/clue-order.ts';
import { inRows } from '../flat.ts';
import type { Format } from '../format.ts';
import { checkedSize } from '../limits.ts';
import type { Context, Reading, Setting } from '../reading.ts';
import { readClue } from '../text/cells.ts';

/** A large file has one of these for every line, so each is worded once. */
const assumptions = new Map<string, readonly Message[]>();

function assumption(order: ClueOrder, maybeSudoku: boolean): readonly Message[] {
  const key = maybeSudoku ? `${order} 16` : order;
  const warnings =
    assumptions.get(key) ?? Object.freeze([readingWarning('order-assumed', { order, maybeSudoku })]);
  assumptions.set(key, warnings);
  return warnings;
}

/** The order that the caller asked for, by either option. */
export function statedOrder({ order, format }: Setting): ClueOrder | undefined {
  return order ?? (format === 'rush01' ? 'tblr' : CLUE_ORDERS.find((name) => name === format));
}

/** `usual` is the order that the list's punctuation suggests. */
export function readClueList(cells: readonly string[], usual: ClueOrder, context: Context): Reading {
  const size = checkedSize(Math.max(1, Math.floor(cells.length / 4)));
  if (cells.length !== 4 * size) throw readingError('list-length', { count: cells.length });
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

function readRush01(clues: string[], cells: string[], context: Context): Reading {
  const reading = readClueList(clues, 'tblr', context);
  const { size } = reading.puzzle;
  if (cells.length !== size * size) throw readingError('cells-after-clues', { count: cells.length, size });
  if (cells.some(Number)) reading.puzzle.givens = inRows(cells.map(Number), size);
  return { ...reading, format: 'rush01' };
}

/** Nothing but its shape shows that a row of numbers is a list, so shapes/lists.ts does the sniffing. */
export function clueList<Order extends ClueOrder>(order: Order): Format<Order> {
  return {
    name: order,
    kin: CLUE_ORDERS,
    holds: () => ['clues'],
    write(puzzle) {
      const clues = clueListOf(puzzle, order);
      return order === 'tblr' ? clues.join(' ') : JSON.stringify(clues);
    },
  };
}

export const rush01: Format<'rush01'> = {
  name: 'rush01',
  kin: CLUE_ORDERS,
  inLine(line) {
    if (!/["']/.test(line)) return undefined;
    // The last quote may be missing, or a second argument that is cut off would pass for more clues.
    const [, first, second] =
      /^[^"']{0,80}["']([\d ]+)["'][\s,;]+["']([\d ]*)(?:["'][^"']*)?$/.exec(line) ?? [];
    const clues = first && numbersIn(first);
    const cells = second && numbersIn(second.trim());
    return clues && cells && clues.length >= 4 ? (context) => readRush01(clues, cells, context) : undefined;
  },
  holds: () => ['clues', 'givens'],
  write(puzzle: Puzzle) {
    const lists = [clueListOf(puzzle, 'tblr'), ...(puzzle.givens ? [puzzle.givens.flat()] : [])];
    return lists.map((list) => `"${list.join(' ')}"`).join(' ');
  },
};
