// Groups clues and givens that must stay or go together for their places to be symmetric.
import { type Item, isClue } from '../model/items.ts';
import type { PatternSymmetry } from './types.ts';

/** A place on the board with its frame of clues: rows and columns run from 0 to `size + 1`. */
type Place = [row: number, col: number];

function placeOf(item: Item, last: number): Place {
  if (!isClue(item)) return [item.row + 1, item.col + 1];
  const edge = item.side === 'top' || item.side === 'left' ? 0 : last;
  return item.side === 'top' || item.side === 'bottom' ? [edge, item.index + 1] : [item.index + 1, edge];
}

const IMAGES: Record<PatternSymmetry, (place: Place, last: number) => Place> = {
  none: (place) => place,
  'half-turn': ([row, col], last) => [last - row, last - col],
  'quarter-turn': ([row, col], last) => [col, last - row],
  mirror: ([row, col], last) => [row, last - col],
  diagonal: ([row, col]) => [col, row],
};

export function groupByPattern(items: readonly Item[], size: number, symmetry: PatternSymmetry): Item[][] {
  const last = size + 1;
  const groups = new Map<number, Item[]>();
  for (const item of items) {
    let key = Number.POSITIVE_INFINITY;
    for (let turn = 0, place = placeOf(item, last); turn < 4; turn++, place = IMAGES[symmetry](place, last)) {
      key = Math.min(key, place[0] * (last + 1) + place[1]);
    }
    groups.set(key, [...(groups.get(key) ?? []), item]);
  }
  return [...groups.values()];
}
