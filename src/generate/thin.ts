// Takes away what a draft can spare, for as long as its level allows.

import type { Puzzle } from '../data/puzzle.ts';
import type { Item } from '../model/items.ts';

/** One way to make a draft tell less, such as by taking away a clue and its mirror image. */
export interface Cut {
  /** Undefined if it cannot be made on this draft. */
  make(draft: Puzzle): Puzzle | undefined;
  undo?(draft: Puzzle): Puzzle;
  /** What it takes away, if that is all that it does. */
  items?: readonly Item[];
}

export interface Thinned {
  puzzle: Puzzle;
  /** Those that have not been made. */
  cuts: Cut[];
}

export interface Limits {
  /** Whether a thinner draft will do. */
  allows: (draft: Puzzle) => boolean;
  /** Whether to stop at this one. */
  isEnough?: (draft: Puzzle) => boolean;
}

/** `groups.flat()`, which takes V8 many times as long. */
export function itemsIn(groups: readonly (readonly Item[])[]): Item[] {
  const items: Item[] = [];
  for (const group of groups) for (const item of group) items.push(item);
  return items;
}

/** The draft after all the cuts that can be made, and the others. */
export function withCuts(puzzle: Puzzle, cuts: readonly Cut[]): Thinned {
  const result: Thinned = { puzzle, cuts: [] };
  for (const cut of cuts) {
    const thinner = cut.make(result.puzzle);
    if (thinner) result.puzzle = thinner;
    else result.cuts.push(cut);
  }
  return result;
}

/** Tries each cut in turn. While most can be made, `stride` of them are at a time; it halves at each refusal. */
export function thin({ puzzle, cuts }: Thinned, { allows, isEnough }: Limits, stride: number = 1): Thinned {
  const left: Cut[] = [];
  let draft = puzzle;
  let next = 0;
  for (let count = stride; next < cuts.length; ) {
    const thinner = withCuts(draft, cuts.slice(next, next + count));
    const isChanged = thinner.puzzle !== draft;
    if (!isChanged || allows(thinner.puzzle)) {
      draft = thinner.puzzle;
      left.push(...thinner.cuts);
      next += count;
      if (isChanged && isEnough?.(draft)) break;
    } else if (count > 1) count >>= 1;
    else left.push(cuts[next++]);
  }
  return { puzzle: draft, cuts: [...left, ...cuts.slice(next)] };
}

/** A first stride for a draft that has not been thinned yet. Without givens, too few cuts can be made for that. */
export function strideFor({ puzzle, cuts }: Thinned): number {
  return puzzle.givens ? Math.ceil(cuts.length / 8) : 1;
}
