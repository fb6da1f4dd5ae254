import type { Cell } from '../../../../data/puzzle.ts';
import { cellName, quoted } from '../../names.ts';

export default {
  'not-signs': ({ found }: { found: unknown }) =>
    `signs is ${quoted(found)}, but must be a list of pairs of cells`,
  'not-a-sign': ({ index }: { index: number }) =>
    `sign ${index + 1} must be two cells, the lower and then the higher`,
  'sign-apart': ({ index, lower, higher }: { index: number; lower: Cell; higher: Cell }) =>
    `sign ${index + 1} joins ${cellName(lower)} and ${cellName(higher)}, which are not neighbours`,
};
