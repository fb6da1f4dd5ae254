import type { Cell } from '../../../../data/puzzle.ts';
import { cellName, shortList } from '../../names.ts';

const MOST_NAMED = 3;

export default {
  help: 'ケージにするマスをなぞり、合計を入力します。ケージの中から外へなぞると広がります。「消す」で、合計、ケージの順に消えます。',
  /** Each cage goes by its first cell. */
  withoutSum: (cages: readonly Cell[]): string =>
    `${cages.length > MOST_NAMED ? `${cages.length}個` : shortList(cages.map(cellName))}のケージに、まだ合計がありません。`,
};
