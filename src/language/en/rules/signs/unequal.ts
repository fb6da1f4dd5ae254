import type { Cell } from '../../../../data/puzzle.ts';
import { cellName } from '../../names.ts';

export const UNEQUAL_ERRORS = {
  'unequal-adjacent': () =>
    'this is Unequal in its Adjacent mode, whose bars are a rule that is not supported',
  'unequal-off-board': ({ cell }: { cell: Cell }) =>
    `in the game ID, a sign of ${cellName(cell)} points off the board`,
};
