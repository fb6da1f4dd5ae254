import type { RuleProse } from '../../../rule-prose.ts';

export default {
  name: 'ブロック',
  summary: '太線で囲まれたブロックにも、行と同じ数字がひとそろい入ります。',
  genre: (_, isClued) => (isClued ? 'ビルディングナンプレ' : 'ナンプレ'),
  house: {
    kind: 'box',
    noun: 'ブロック',
    name: ({ index }) => `ブロック${index + 1}`,
    every: '太線で囲まれたブロック',
    legend: { mention: /ブロック\d/, text: 'ブロックの番号は、左上から横へ順に数えます。' },
  },
  kinds: {
    'skyscraper-sudoku': {
      title: 'ビルディングナンプレ',
      summary: '外側に手がかりがあり、各ブロックにもすべての高さが1つずつ入ります。',
    },
    sudoku: { title: 'ナンプレ', summary: '行・列・ブロックだけで解きます。外側の手がかりはありません。' },
  },
  cell: (index: number): string => `ブロック${index + 1}`,
} satisfies RuleProse;
