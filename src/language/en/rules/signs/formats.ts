import type { Cell } from '../../../../data/puzzle.ts';
import { cannotHold } from '../../errors/writing.ts';
import { cellName } from '../../names.ts';

export default {
  'unequal-too-small': () => cannotHold('unequal', 'a puzzle smaller than 3×3'),
  'unequal-adjacent': () =>
    'this is Unequal in its Adjacent mode, whose bars are a rule that is not supported',
  'unequal-off-board': ({ cell }: { cell: Cell }) =>
    `in the game ID, a sign of ${cellName(cell)} points off the board`,
};
