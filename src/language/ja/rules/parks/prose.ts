import type { RuleProse } from '../../../rule-prose.ts';

const UNSEEN = '公園は見えるビルに数えず、ほかのビルを隠すこともありません。';

export default {
  name: '公園',
  summary: `各行・各列に、ビルの建たないマス（公園）が1つ以上あります。${UNSEEN}`,
  inFull(puzzles) {
    const counts = [...new Set(puzzles.map(({ parks }) => parks))];
    const many =
      counts.length > 1
        ? '問題に示された数だけあり、その分だけ高さの種類が減ります'
        : `${counts[0]}つずつあります`;
    return `各行・各列に、公園が${many}。公園には×を書きます。${UNSEEN}`;
  },
  label: '各行の公園の数',
} satisfies RuleProse;
