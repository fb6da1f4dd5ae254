// Rows that are only as long as what was typed into them. A draft keeps its cells so, whatever its size: a smaller
// board hides some, and loses none.
import type { Cell } from '../../data/puzzle.ts';

export type Rows<Value> = readonly (readonly Value[])[];

export function withCell<Value>(
  rows: Rows<Value>,
  { row, col }: Cell,
  value: Value,
  blank: Value,
): Rows<Value> {
  if ((rows[row]?.[col] ?? blank) === value) return rows;
  const copy = Array.from({ length: Math.max(rows.length, row + 1) }, (_, at) => rows[at] ?? []);
  const length = Math.max(copy[row].length, col + 1);
  copy[row] = Array.from({ length }, (_, at) => (at === col ? value : (copy[row][at] ?? blank)));
  return copy;
}

/** What was stored as a list, or none. */
export function listOf(stored: unknown): unknown[] {
  return Array.isArray(stored) ? stored : [];
}

export function readRows<Value>(stored: unknown, read: (cell: unknown) => Value): Value[][] {
  return listOf(stored).map((row) => listOf(row).map(read));
}
