import type { RuleProse } from '../../../rule-prose.ts';

export default {
  name: '1行だけ',
  summary: 'いちばん上の行だけを埋めます。同じ列にすでにある高さは使えません。',
  filling: (each) =>
    `いちばん上の行だけに、${each}を1つずつ入れます。同じ列にすでにある高さは使えません。色のついた行はそのままにします。`,
  cell: (): string => '記入しないマス',
} satisfies RuleProse;
