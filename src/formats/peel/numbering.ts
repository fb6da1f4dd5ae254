// The rows and columns of a table that only number it, or only point at it.

import type { Message } from '../../data/errors.ts';
import { readingWarning } from '../../language/en/errors/reading.ts';
import { isArrow } from './decoration.ts';

/** 0 1 2 …, 1 2 3 … or A B C … */
function counts(cells: readonly string[]): boolean {
  const step = (cell: string): number =>
    /^\d+$/.test(cell) ? Number(cell) : cell.length === 1 ? cell.charCodeAt(0) : Number.NaN;
  return (
    cells.length > 3 &&
    /^[01Aa]$/.test(cells[0]) &&
    cells.every((cell, at) => step(cell) === step(cells[0]) + at)
  );
}

/** A first row or column is numbering only if the table is too large to be a square with it, or has both. */
export function withoutNumbering(table: string[][]): { rows: string[][]; warnings: Message[] } {
  const isArrows = (col: number): boolean =>
    table.some((row) => isArrow(row[col] ?? '')) && table.every((row) => !row[col] || isArrow(row[col]));
  const arrows = [1, table[0].length - 2].filter(isArrows);
  const all = arrows.length > 0 ? table.map((row) => row.filter((_, col) => !arrows.includes(col))) : table;
  const [head, ...body] = all;
  const width = (body[0] ?? head).length;
  const corner = head.length === width ? 1 : 0;
  const hasBoth = (!corner || !head[0]) && counts(head.slice(corner)) && counts(body.map((row) => row[0]));
  const hasHead =
    hasBoth || (counts(head) && all.length !== width && (all.length > width || !Number(head[0])));
  const hasIndex = hasBoth || (all.length === width - 1 && counts(all.map((row) => row[0])));
  const rows = (hasHead ? body : all).map((row) => (hasIndex ? row.slice(1) : row));
  const mayBeClues =
    (hasHead && head.includes('2') && !head.includes('0')) || (hasIndex && !hasBoth && head[0] === '1');
  return { rows, warnings: mayBeClues ? [readingWarning('numbering-left-out')] : [] };
}
