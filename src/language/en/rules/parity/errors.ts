import type { Cell } from '../../../../data/puzzle.ts';
import { cellName, quoted } from '../../names.ts';

export default {
  'parity-mark': ({ cell, found }: { cell: Cell; found: unknown }) =>
    `${cellName(cell)} of parity is ${quoted(found)}, but must be 1 for odd, 2 for even or 0 for any`,
};
