import type { Cell } from '../../../../data/puzzle.ts';
import { cellName } from '../../names.ts';

export function signsOfCell(lower: readonly Cell[], higher: readonly Cell[]): string {
  return [
    ...higher.map((cell) => `lower than ${cellName(cell)}`),
    ...lower.map((cell) => `higher than ${cellName(cell)}`),
  ].join(', ');
}
