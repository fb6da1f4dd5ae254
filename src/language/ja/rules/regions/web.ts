export default {
  help: '空のマスからなぞると新しいエリアができ、エリアの中から外へなぞると広がります。各マスにエリアの番号を入力してもかまいません。',
  wrongSize: (region: number, cells: number, needed: number): string =>
    `エリア${region}は${cells}マスですが、${needed}マス必要です。`,
  unpainted: (cells: number): string => `${cells}マスが、まだどのエリアにも入っていません。`,
};
