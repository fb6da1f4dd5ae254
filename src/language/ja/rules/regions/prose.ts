import type { RuleProse } from '../../../rule-prose.ts';
import { cellName } from '../../names.ts';

export default {
  name: '変形エリア',
  summary: '太線で囲まれたエリアにも、行と同じ数字がひとそろい入ります。',
  genre: (genre) => (genre === 'ラテン方陣' ? 'ジグソーナンプレ' : undefined),
  house: {
    kind: 'region',
    noun: 'エリア',
    // The board shows no numbers for regions, so one is named for its first cell.
    name: ({ cells }) =>
      `${cellName({ row: Math.floor(cells[0] / cells.length), col: cells[0] % cells.length })}のエリア`,
    every: '太線で囲まれたエリア',
  },
  kinds: {
    'jigsaw-sudoku': {
      title: 'ジグソーナンプレ',
      summary: '行・列と、形のふぞろいなエリアで解きます。外側の手がかりはありません。',
    },
  },
  cell: (index: number): string => `エリア${index + 1}`,
} satisfies RuleProse;
