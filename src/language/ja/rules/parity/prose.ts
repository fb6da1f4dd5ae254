import type { Marking } from '../../../../data/marking.ts';
import { PARK } from '../../../../data/puzzle.ts';
import { symbolOf } from '../../../../data/symbols.ts';
import type { RuleProse } from '../../../rule-prose.ts';
import { cellName } from '../../names.ts';

export const parityName = (isOdd: boolean): string => (isOdd ? '奇数' : '偶数');

const kind = ({ value }: Marking): string => parityName(value === 1);
const SUMMARY = '丸のマスには奇数、灰色の四角のマスには偶数が入ります。';

export default {
  name: '偶数・奇数',
  summary: SUMMARY,
  inFull: (puzzles) =>
    puzzles.some(({ parks }) => parks) ? `${SUMMARY}どちらも公園にはなりません。` : SUMMARY,
  marking: {
    name: (marking) => `${cellName(marking.cells[0])}の${kind(marking)}の印`,
    broken: (marking, [value], puzzle) =>
      `${cellName(marking.cells[0])}は${kind(marking)}のマスですが、${value === PARK ? '公園' : symbolOf(puzzle, value)}が入っています。`,
  },
  kinds: {
    'odd-even-sudoku': {
      title: '偶奇ナンプレ',
      summary: '丸には奇数、灰色の四角には偶数が入るナンプレです。',
    },
  },
  cell: parityName,
} satisfies RuleProse;
