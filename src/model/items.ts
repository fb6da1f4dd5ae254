// Clues and givens, treated alike: the things that a setter adds to a board or takes away.
import {
  type Clue,
  emptyGrid,
  type Grid,
  listClues,
  listGivens,
  type Mark,
  type Puzzle,
  type Side,
} from '../data/puzzle.ts';
import { mayHaveClueAt } from './rules.ts';
import { cluesOf } from './sight.ts';

export type Item = Clue | Mark;

export function isClue(item: Item): item is Clue {
  return 'side' in item;
}

/** The clues, then the givens. */
export function listItems(puzzle: Puzzle): Item[] {
  return [...listClues(puzzle), ...listGivens(puzzle)];
}

/** Every clue and given that a solution could offer. */
export function itemsOfSolution(rules: Puzzle, solution: Grid): Item[] {
  const { size } = rules;
  const clues = listClues({ size, ...cluesOf(solution, rules) });
  return [
    ...clues.filter(({ side, index }) => mayHaveClueAt(rules, side, index)),
    ...listGivens({ size, givens: solution }),
  ];
}

/** What the puzzle has at the item's place, or 0. */
export function valueAt(puzzle: Puzzle, item: Item): number {
  return (isClue(item) ? puzzle[item.side]?.[item.index] : puzzle.givens?.[item.row][item.col]) ?? 0;
}

/** The puzzle's rules, markings and symbols, without clues or givens. */
export function rulesOf(puzzle: Puzzle): Omit<Puzzle, Side | 'givens'> {
  const { top, bottom, left, right, givens, ...rules } = puzzle;
  return rules;
}

/** A copy with these items written in. An item of value 0 clears its place. */
export function withItems(puzzle: Puzzle, items: Iterable<Item>): Puzzle {
  const copy = { ...puzzle };
  for (const item of items) {
    if (isClue(item)) {
      const shared = copy[item.side] === puzzle[item.side];
      const clues = (shared ? copy[item.side]?.slice() : copy[item.side]) ?? new Array(copy.size).fill(0);
      clues[item.index] = item.value;
      copy[item.side] = clues;
    } else {
      if (copy.givens === puzzle.givens) copy.givens = puzzle.givens?.map((row) => [...row]);
      copy.givens ??= emptyGrid(copy.size);
      copy.givens[item.row][item.col] = item.value;
    }
  }
  return copy;
}

export function withoutItems(puzzle: Puzzle, items: readonly Item[]): Puzzle {
  return withItems(
    puzzle,
    items.map((item) => ({ ...item, value: 0 })),
  );
}
