import type { RuleProse } from '../../../rule-prose.ts';

export default {
  name: '数か高さ',
  summary: '手がかりは、見えるビルの数か、いちばん手前のビルの高さです。両方に当てはまることもあります。',
  clue: {
    tells: '見えるビルの数か、いちばん手前のビルの高さ（またはその両方）',
    finds: ([seen, first = seen]) => `見えるビルは${seen}棟で、いちばん手前の高さは${first}です`,
  },
} satisfies RuleProse;
