// The markings of all a puzzle's rules, treated alike.
import { inReadingOrder, type Marking, type RuleMarking } from '../data/marking.ts';
import type { Grid, Puzzle } from '../data/puzzle.ts';
import type { Markings } from './rule.ts';
import { activeRules, RULES } from './rules.ts';

export function listMarkings(puzzle: Puzzle): RuleMarking[] {
  return activeRules(puzzle).flatMap(
    ({ id, markings }) => markings?.list(puzzle).map((marking) => ({ rule: id, ...marking })) ?? [],
  );
}

/** A rule's keys for just these markings, the same whatever their order. */
export function writeMarkings(
  markings: Pick<Markings, 'write' | 'isDirected'>,
  list: readonly Marking[],
  size: number,
): Partial<Puzzle> {
  const tidy = list.map(({ cells, value }) => ({
    cells: markings.isDirected ? cells : cells.toSorted(inReadingOrder),
    value,
  }));
  tidy.sort(
    ({ cells: a }, { cells: b }) => inReadingOrder(a[0], b[0]) || inReadingOrder(a[1] ?? a[0], b[1] ?? b[0]),
  );
  return markings.write(tidy, size);
}

/** A copy with these markings in place of all that it had. */
export function withMarkings(puzzle: Puzzle, kept: readonly RuleMarking[]): Puzzle {
  const copy = { ...puzzle };
  for (const { id, keys, markings } of RULES) {
    if (!markings) continue;
    const own = kept.filter(({ rule }) => rule === id);
    if (own.length > 0) Object.assign(copy, writeMarkings(markings, own, puzzle.size));
    else for (const key of keys) delete copy[key];
  }
  return copy;
}

export function valuesUnder({ cells }: RuleMarking, grid: Grid): number[] {
  return cells.map(({ row, col }) => grid[row][col]);
}

/** Those that the filled cells of a grid already break. */
export function brokenMarkings(puzzle: Puzzle, grid: Grid): RuleMarking[] {
  return listMarkings(puzzle).filter((marking) =>
    RULES.find(({ id }) => id === marking.rule)?.markings?.isBroken(marking, valuesUnder(marking, grid)),
  );
}
