import type { Cell } from '../../../../data/puzzle.ts';
import { cannotHold } from '../../errors/writing.ts';
import { cellName } from '../../names.ts';

export default {
  'unequal-too-small': () => cannotHold('unequal', '3×3より小さい問題'),
  'unequal-adjacent': () => 'これはUnequalのAdjacentモードです。その棒線のルールには対応していません',
  'unequal-off-board': ({ cell }: { cell: Cell }) =>
    `ゲームIDで、${cellName(cell)}の不等号が盤面の外を向いています`,
};
