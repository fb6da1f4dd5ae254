// The three Sudoku pages. A `box` is its width and height.
import type English from '../../en/app/sudoku.ts';
import type { Shape } from '../../shape.ts';
import { cellName, shortList } from '../names.ts';
import { houseName } from '../rule-names.ts';

const sudoku: Shape<typeof English> = {
  eyebrow: (page, count) => `ナンプレ・${page}/${count}ページ`,
  pages: { specification: '盤面の設定', entry: '問題の入力', solver: 'ソルバー' },
  board: (size) => `${size}×${size}のナンプレ`,
  solve: '解く',
  draft: ([width, height], givens) => `ブロック${width}×${height}、初期数字${givens}個`,

  specification: {
    question: 'ブロック1つの大きさと、入れる記号を決めてください。ふつうのナンプレのブロックは3×3です。',
    width: 'ブロックの幅',
    height: 'ブロックの高さ',
    fillWith: '記号の例',
    summary: (size, unused) =>
      unused > 0
        ? `${size}×${size}の盤面です。最初の${size}個の記号を使い、残りの${unused}個は使いません。`
        : `${size}×${size}の盤面です。数字、文字、絵文字など、どんな記号でも使えます。`,
    haveText: 'テキストがありますか？',
    badSide: (side, most) =>
      `ブロックの${side === 'width' ? '幅' : '高さ'}は、1から${most}までの整数にしてください。`,
    tooFew: ([width, height], needed, count) =>
      `記号が足りません。${width}×${height}のブロックには${needed}個必要ですが、${count ? `${count}個しか` : '1つも'}ありません。`,
    repeated: (symbols) =>
      `${symbols.map((symbol) => `「${symbol}」`).join('')}が重複しています。記号はすべて違うものにしてください。`,
  },

  entry: {
    heading: (size, [width, height]) => `${size}×${size}の盤面（ブロック${width}×${height}）`,
    symbols: '記号：',
    help: '初期数字を入力してください。マスは矢印キーかタップで選びます。問題全体や1行分を貼り付けることもできます。',
    cell: cellName,
    soFar: (givens) => `初期数字は現在${givens}個です。`,
    stranger: (text, cell) => `${cellName(cell)}の「${text}」は、使える記号ではありません。`,
    clash: (symbol, house, cells) =>
      `初期数字が重複しています。${houseName(house)}に「${symbol}」が${cells.length}個あります（${shortList(cells.map(cellName))}）。`,
    moreProblems: (count) => `ほかの${count}件は盤面に示しています。`,
    cleared: '盤面を空にしました。',
    previous: '前の盤面',
  },

  pasting: {
    paste: '貼り付け',
    title: '問題を貼り付ける',
    pasteHere: 'クリップボードを読み取れないため、ここにテキストを貼り付けてください',
    take: '盤面に入れる',
    replaced: '盤面を、貼り付けた問題に置き換えました。',
    isIn: '問題を貼り付けました。',
    isFirst: (count) => `${count}問のうち、最初の問題です。`,
    onlyGivens: '答えとメモは省きました。上のメニューの「ソルバー」なら、それらも読み込めます。',
    part: (cells, from) => `${cellName(from)}から${cells}マス分を貼り付けました。`,
    refused: '貼り付けられませんでした。',
    noText: 'クリップボードにテキストがありません。',
    noRoom: (cells) => `選択中のマスからでは、${cells}マス分が入りきりません。`,
    notSudoku: 'ふつうのナンプレではありません。上のメニューの「ソルバー」なら、どの種類の問題でも扱えます。',
  },

  elimination: {
    invitation: '「解く」を押すと、候補が1ラウンドずつ消えていく様子を見られます。',
    start: '最初は、どの空きマスにもすべての記号が候補（赤）として入っています。',
    working: '考え中…',
    round: (number, technique) => `ラウンド${number}：${technique}`,
    effect: (removed, decided) => `候補を${removed}個消去${decided > 0 ? `、${decided}マス確定` : ''}`,
    log: 'ラウンドの記録（新しい順）',
    logged: (technique) => `${technique}：`,
    search: '総当たり',
    searchSolved:
      '時間内に短い証明が見つからなかったため、すべての進め方を試しました。成り立つのはこれだけです。',
    searchFailed: 'ここから先の進め方をすべて試しましたが、どれもルールに反します。',
    solved: (rounds) => [`${rounds}ラウンドで`, '完成', 'しました。解はこれだけです。'],
    unsolvable: (reason) => [
      '',
      '矛盾しました。',
      `${reason}この問題には解がありません。初期数字を確認してください。`,
    ],
    multiple: () => [
      'この問題には',
      '解が複数',
      'あるため、理詰めではすべてのマスを決められません。初期数字が抜けていませんか？',
    ],
    zoom: 'マスの大きさ',
    zooms: { whole: '全体', readable: '読みやすく', enlarged: '拡大' },
    reset: 'リセット',
    pause: '一時停止',
    resume: '再開',
    step: '1つ進む',
    skip: '最後まで進む',
    speed: '速さ',
    newPuzzle: '新しい問題',
    emptied: '新しい問題のために盤面を空にしました。',
  },
};

export default sudoku;
