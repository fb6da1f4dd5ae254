import { inReadingOrder, type Marking } from '../../../../data/marking.ts';
import { type Cage, type Cell, EMPTY } from '../../../../data/puzzle.ts';
import { symbolOf } from '../../../../data/symbols.ts';
import type { RuleProse } from '../../../rule-prose.ts';
import { cellName, shortList } from '../../names.ts';

const SUMMARY = '点線の枠（ケージ）の小さな数は、枠内の数字の合計です。同じ枠に同じ数字は入りません。';

export function cageName({ cells, value }: Marking, nameOf: (cell: Cell) => string = cellName): string {
  return `${nameOf(cells.toSorted(inReadingOrder)[0])}のケージ（合計${value}）`;
}

export default {
  name: 'ケージ',
  summary: SUMMARY,
  inFull: (puzzles) =>
    puzzles.some(({ parks }) => parks)
      ? `${SUMMARY}公園は0と数え、同じ枠に複数あってもかまいません。`
      : SUMMARY,
  genre: (genre, isClued) => (!isClued && genre.endsWith('ナンプレ') ? `キラー${genre}` : undefined),
  marking: {
    name: (cage) => cageName(cage),
    broken(cage, values, puzzle) {
      const repeated = values.find((value, at) => value > 0 && values.indexOf(value) < at);
      if (repeated) {
        const holders = cage.cells.filter((_, at) => values[at] === repeated).map(cellName);
        return `${cageName(cage)}で、${shortList(holders)}の${symbolOf(puzzle, repeated)}が重複しています。`;
      }
      const sum = values.reduce((total, value) => total + Math.max(0, value), 0);
      return `${cageName(cage)}の数字を足すと、${values.includes(EMPTY) ? 'すでに' : ''}${sum}になっています。`;
    },
  },
  kinds: {
    'killer-sudoku': {
      title: 'キラーナンプレ',
      summary: '点線の枠ごとに合計が決まっているナンプレです。枠内に同じ数字は入りません。',
    },
  },
  cell: ({ sum, cells }: Cage): string =>
    `${cells.map(cellName).join('・')}のケージ、${Number.isFinite(sum) ? `合計${sum}` : '合計なし'}`,
} satisfies RuleProse;
