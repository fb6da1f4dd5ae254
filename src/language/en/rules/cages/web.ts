import type { Cell } from '../../../../data/puzzle.ts';
import { cellName, listInWords } from '../../names.ts';

const MOST_NAMED = 3;

export default {
  help: 'Drag over the cells of a cage, then type its sum. Drag out of a cage to enlarge it. Erase takes the sum, then the cage.',
  /** Each cage goes by its first cell. */
  withoutSum(cages: readonly Cell[]): string {
    const names = cages.map(cellName);
    if (names.length === 1) return `The cage at ${names[0]} has no sum yet.`;
    const which = names.length > MOST_NAMED ? `${names.length} cages` : `The cages at ${listInWords(names)}`;
    return `${which} have no sum yet.`;
  },
};
