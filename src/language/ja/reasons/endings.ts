// What is said when there is no step to give, and after the last one.

const SEVERAL =
  'この問題には解が複数あるため、理詰めだけでは最後まで解けません。手がかりや初期数字が抜けていませんか？';

export const ENDINGS = {
  noStep: {
    solved: 'この問題はもう解けています。',
    multiple: SEVERAL,
    unsolvable: 'この問題には解がありません。手がかりや初期数字を写し間違えていませんか？',
    unknown: '制限内ではヒントが見つかりませんでした。',
  },
  solved: 'これで完成です。',
  unfinished: '解説の途中で制限に達しました。',
  refuted: 'したがって、この問題には解がありません。',
  several: `ここまでの手順は、どの解にも当てはまります。${SEVERAL}`,
};
