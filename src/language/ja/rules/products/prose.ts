import type { RuleProse } from '../../../rule-prose.ts';

export default {
  name: 'かけ算',
  summary: '手がかりは、見えるビルの数ではなく、その高さをすべてかけた数です。',
  clue: {
    tells: '見えるビルの高さの積',
    finds: ([product]) =>
      `見えるビルの高さの積は${product === undefined ? '、どの手がかりよりも大きくなります' : `${product}です`}`,
  },
} satisfies RuleProse;
