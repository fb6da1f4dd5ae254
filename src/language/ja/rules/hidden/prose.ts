import type { RuleProse } from '../../../rule-prose.ts';

export default {
  name: '最初に隠れるビル',
  summary: '手がかりは、高いビルに隠れて見えないビルのうち、いちばん手前のものの高さです。',
  clue: {
    tells: '最初に隠れるビルの高さ',
    finds: ([height]) => (height ? `最初に隠れるビルの高さは${height}です` : '隠れるビルがありません'),
  },
} satisfies RuleProse;
