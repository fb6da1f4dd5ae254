import type { RuleProse } from '../../../rule-prose.ts';

export default {
  name: '足し算',
  summary: '手がかりは、見えるビルの数ではなく、その高さの合計です。',
  clue: { tells: '見えるビルの高さの合計', finds: ([sum]) => `見えるビルの高さの合計は${sum}です` },
} satisfies RuleProse;
