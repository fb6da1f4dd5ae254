// Finds the cells that a text names, in whichever way its language writes them: r4c2, Z4S2, 4行2列.
import type { Cell } from '../../data/puzzle.ts';

export type TextPart = string | { name: string; cell: Cell };

export function splitAtCells(text: string, cellName: (cell: Cell) => string): TextPart[] {
  const pattern = cellName({ row: 0, col: 1 })
    .replace(/[\\^$.*+?()[\]{}|]/g, '\\$&')
    .replace('1', '(?<row>\\d+)')
    .replace('2', '(?<col>\\d+)');
  const parts: TextPart[] = [];
  let end = 0;
  for (const { 0: name, index, groups } of text.matchAll(new RegExp(pattern, 'g'))) {
    const cell = { row: Number(groups?.row) - 1, col: Number(groups?.col) - 1 };
    parts.push(text.slice(end, index), { name, cell });
    end = index + name.length;
  }
  return [...parts, text.slice(end)];
}
