import type { Cage } from '../../../../data/puzzle.ts';
import { cellName } from '../../names.ts';

export function inCage({ sum, cells }: Cage): string {
  return `cage ${cells.map(cellName).join(' ')} ${Number.isFinite(sum) ? `with sum ${sum}` : 'with no sum'}`;
}
