// Takes clues and givens away from a draft for as long as its level allows.

import type { Puzzle } from '../data/puzzle.ts';
import { type Item, withoutItems } from '../model/items.ts';

export interface Thinned {
  puzzle: Puzzle;
  /** The groups that are still in it. */
  groups: Item[][];
}

export interface Limits {
  /** Whether a thinner draft will do. */
  allows: (draft: Puzzle) => boolean;
  /** Whether to stop at this one. */
  isEnough?: (draft: Puzzle) => boolean;
}

/** Tries each group in turn. While most can go, `stride` of them go at a time; it halves at each refusal. */
export function thin({ puzzle, groups }: Thinned, { allows, isEnough }: Limits, stride: number = 1): Thinned {
  const kept: Item[][] = [];
  let draft = puzzle;
  let next = 0;
  for (let count = stride; next < groups.length; ) {
    const thinner = withoutItems(draft, groups.slice(next, next + count).flat());
    if (allows(thinner)) {
      draft = thinner;
      next += count;
      if (isEnough?.(draft)) break;
    } else if (count > 1) count >>= 1;
    else kept.push(groups[next++]);
  }
  return { puzzle: draft, groups: [...kept, ...groups.slice(next)] };
}

/** A first stride for a draft that has not been thinned yet. Without givens, too few groups can go for that. */
export function strideFor({ puzzle, groups }: Thinned): number {
  return puzzle.givens ? Math.ceil(groups.length / 8) : 1;
}
