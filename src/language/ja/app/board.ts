// What a screen reader says of a board.
import type English from '../../en/app/board.ts';
import type { LotFacts } from '../../en/app/board.ts';
import type { Shape } from '../../shape.ts';
import { cellName, cluePlace } from '../names.ts';

const CLUE_STATES = { met: '、満たしています', broken: '、合いません' };

function contents({ value, isGiven, candidates }: LotFacts): string {
  if (value !== undefined) return isGiven ? `初期数字${value}` : value;
  return candidates.length > 0 ? `候補${candidates.join('・')}` : '空欄';
}

const board: Shape<typeof English> = {
  name: (size) => `${size}×${size}の盤面`,
  park: '公園',
  lot(cell, lot) {
    const remarks = [
      lot.isWrong && (lot.missing ? `正しい候補${lot.missing}が消えています` : '間違い'),
      lot.isSeen && '見える',
      lot.isRepeated && '重複',
      lot.isBreach && '印の条件に合いません',
      lot.assumed && `${lot.assumed}と仮定`,
      lot.placed ? `${lot.placed}に決まります` : lot.removed && `${lot.removed.join('・')}は入りません`,
    ];
    return `${cellName(cell)}：${[contents(lot), ...remarks].filter(Boolean).join('、')}`;
  },
  clue: ({ side, index, value, state }) =>
    `${cluePlace(side, index)}の手がかり：${value || 'なし'}${state ? CLUE_STATES[state] : ''}`,
};

export default board;
