// A known sum of some cells: a cage, or what the rule of 45 makes of several. Heights count as themselves, parks as 0.
import type { Notes } from '../../../explain/core/notes.ts';
import { peersOf } from '../../../explain/patterns/peers.ts';
import { hasAtMostOneBit, highestBit, lowestBit } from '../../../model/bits.ts';
import type { Board } from '../../../model/board.ts';

export interface Sum {
  cells: readonly number[];
  /** The cells from this position on are subtracted. */
  added: number;
  total: number;
  /** No height repeats in it, even in cells that share no house. */
  isCage: boolean;
}

/** What is left of a sum when its decided cells are taken off. */
export interface Rest extends Sum {
  decided: number[];
}

/** Beyond this many open cells, trying every way to make a sum is too slow. */
export const MOST_OPEN_CELLS = 4;

export function worthOf({ parks }: Board, rank: number): number {
  return parks > 0 ? rank : rank + 1;
}

export function countOpen({ masks }: Notes, cells: readonly number[]): number {
  let open = 0;
  for (let at = 0; at < cells.length; at++) if (!hasAtMostOneBit(masks[cells[at]])) open++;
  return open;
}

/** `isDecided` lets a telling keep to the cells that were decided when its deduction was found. */
export function restOf(
  { board, masks }: Notes,
  sum: Sum,
  isDecided: (cell: number) => boolean = (cell) => hasAtMostOneBit(masks[cell]),
): Rest {
  const cells: number[] = [];
  const decided: number[] = [];
  let { total } = sum;
  let added = 0;
  for (let at = 0; at < sum.cells.length; at++) {
    const cell = sum.cells[at];
    if (isDecided(cell)) {
      decided.push(cell);
      total -= (at < sum.added ? 1 : -1) * worthOf(board, lowestBit(masks[cell]));
    } else {
      cells.push(cell);
      if (at < sum.added) added++;
    }
  }
  return { cells, added, total, isCage: sum.isCage, decided };
}

/** For each cell, the candidates that occur in some way to make the sum. It tries them all, so the cells must be few. */
export function supportOf(board: Board, masks: ArrayLike<number>, sum: Sum): number[] {
  const { cells, added, isCage } = sum;
  const peers = peersOf(board.geometry);
  const offset = worthOf(board, 0);
  const mayRepeat = board.parks > 0 ? 1 : 0;
  const support = cells.map(() => 0);
  const chosen = cells.map(() => 0);
  const fill = (at: number, left: number): boolean => {
    let free = masks[cells[at]];
    for (let before = 0; before < at; before++)
      if (isCage || peers.sees(cells[at], cells[before])) free &= ~chosen[before] | mayRepeat;
    const sign = at < added ? 1 : -1;
    let used = 0;
    if (at === cells.length - 1) {
      const rank = sign * left - offset;
      used = rank >= 0 && rank < board.rankCount ? free & (1 << rank) : 0;
    } else {
      for (; free !== 0; free &= free - 1) {
        chosen[at] = free & -free;
        if (fill(at + 1, left - sign * (lowestBit(free) + offset))) used |= chosen[at];
      }
    }
    support[at] |= used;
    return used !== 0;
  };
  fill(0, sum.total);
  return support;
}

/** The least and the most that some cells can add up to. With many cells, it overlooks that they must differ. */
export function rangeOf(
  board: Board,
  masks: ArrayLike<number>,
  cells: readonly number[],
  isCage: boolean,
): [number, number] {
  const totalBy = (pick: (mask: number) => number): number =>
    cells.reduce((sum, cell) => sum + worthOf(board, pick(masks[cell])), 0);
  const isOutOfReach = (total: number): boolean =>
    cells.length <= MOST_OPEN_CELLS &&
    supportOf(board, masks, { cells, added: cells.length, total, isCage })[0] === 0;
  let [least, most] = [totalBy(lowestBit), totalBy(highestBit)];
  while (least < most && isOutOfReach(least)) least++;
  while (least < most && isOutOfReach(most)) most--;
  return [least, most];
}
