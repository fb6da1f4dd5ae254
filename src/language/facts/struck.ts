// Ways to go through the candidates that a reason rules out.
import type { Struck } from '../../data/facts.ts';
import type { Cell } from '../../data/puzzle.ts';

export function cellsIn(struck: readonly Struck[]): Cell[] {
  return struck.map(({ cell }) => cell);
}

/** Each once, rising. */
export function valuesIn(struck: readonly Struck[]): number[] {
  return [...new Set(struck.flatMap(({ values }) => values))].sort((a, b) => a - b);
}

/** The cells that lose the same values, together. */
export function groupedByLoss(struck: readonly Struck[]): { values: number[]; cells: Cell[] }[] {
  const groups = new Map<string, { values: number[]; cells: Cell[] }>();
  for (const { cell, values } of struck)
    groups.set(String(values), { values, cells: [...(groups.get(String(values))?.cells ?? []), cell] });
  return [...groups.values()];
}
