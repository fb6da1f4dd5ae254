import { type Cell, PARK } from '../../../../data/puzzle.ts';
import { symbolOf } from '../../../../data/symbols.ts';
import type { RuleProse } from '../../../rule-prose.ts';
import { cellName } from '../../names.ts';

const SUMMARY = 'マスの間の不等号は、とがった側の数字のほうが小さいことを表します。';

export default {
  name: '不等号',
  summary: SUMMARY,
  inFull: (puzzles) => (puzzles.some(({ parks }) => parks) ? `${SUMMARY}公園は0と数えます。` : SUMMARY),
  genre: (genre) => (genre === 'ラテン方陣' ? '不等号パズル' : undefined),
  marking: {
    name: ({ cells }) => `不等号「${cells.map(cellName).join('＜')}」`,
    broken({ cells }, values, puzzle) {
      const held = values.map((value) => (value === PARK ? '公園' : symbolOf(puzzle, value)));
      return `${cells.map(cellName).join('は')}より小さいはずですが、それぞれ${held.join('と')}が入っています。`;
    },
  },
  kinds: {
    futoshiki: {
      title: '不等号パズル',
      summary: '外側の手がかりはなく、マスの間の不等号をたよりに解きます。',
    },
  },
  cell: (lower: readonly Cell[], higher: readonly Cell[]): string =>
    [
      ...higher.map((cell) => `${cellName(cell)}より小さい`),
      ...lower.map((cell) => `${cellName(cell)}より大きい`),
    ].join('、'),
} satisfies RuleProse;
