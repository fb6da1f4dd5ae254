// The Solver page: setting a puzzle up, typing it in and taking it away. What its tools say is in findings.ts.
import type English from '../../en/app/solver.ts';
import type { Expected } from '../../en/app/solver.ts';
import type { Shape } from '../../shape.ts';
import { RULE_PARTS } from '../rules/web.generated.ts';

function expectation(expected: Expected): string {
  switch (expected.kind) {
    case 'clue':
      return `この${expected.size}×${expected.size}の手がかりは、1から${expected.most}までです。`;
    case 'cell': {
      const { size, lowest, tallest, hasParks } = expected;
      return `この${size}×${size}のマスに入るのは、${lowest}から${tallest}まで${hasParks ? 'と、公園のx' : ''}です。`;
    }
    case 'number':
      return `使える数は、${expected.least}から${expected.most}までです。`;
    case 'nothing':
      return `「${expected.rule}」に数は入力しません。`;
  }
}

const solver: Shape<typeof English> = {
  heading: '手持ちの問題を解く',
  invitation: '行き詰まった問題や自作の問題を、下に入力してください。',
  howToKeep: '「書き出す」か「共有」で残せます。',

  setup: {
    name: '問題の設定',
    combined: '組み合わせ',
    bareGrid: '盤面',
    none: 'なし',
    hasFrame: '外側の手がかり',
    setAside: (count) =>
      `${count}個の入力が、このサイズと種類には合いません。設定を戻すと、また表示されます。`,
    draft({ size, variant, clues, givens, answers }) {
      const counts = Object.entries({ 手がかり: clues, 初期数字: givens, 答え: answers });
      const held = counts.flatMap(([noun, count]) => (count > 0 ? `${noun}${count}個` : []));
      return [`${size}×${size}${variant}`, ...held].join('、');
    },
  },

  pasting: {
    box: '問題を貼り付けるかドロップ',
    placeholder: '貼り付けやドロップも可',
    openFile: 'ファイルを開く',
    empty: '入力欄を空にする',
    anyFormat: '自動で判別',
    noOrder: '手がかりの列挙ではない',
    whichPuzzle: '問題を選ぶ',
    take: '盤面に入れる',
    tooLarge: (file, megabytes) => `「${file}」は、上限の${megabytes}MBを超えています。`,
    unreadable: (file) => `「${file}」をファイルとして読み込めませんでした。`,
    replaced: {
      pasted: '下書きを、貼り付けた問題に置き換えました。',
      typed: '下書きを、入力した問題に置き換えました。',
      linked: '下書きを、リンクの問題に置き換えました。',
      opened: '下書きを、開いた問題に置き換えました。',
    },
  },

  editor: {
    name: '入力中の問題',
    typing: '入力するもの',
    cluesAndGivens: '問題の数字',
    givens: '初期数字',
    answers: '自分の答え',
    clear: { board: '盤面を空にする', answers: '自分の答えを消す', drawing: '描いたものを消す' },
    cleared: {
      board: '盤面を空にしました。',
      answers: '答えを消しました。',
      drawing: '描いたものを消しました。',
    },
    keys({ drags, taps }) {
      const keys = [drags && 'Shift+矢印キーがドラッグ', taps && 'スペースキーがタップ'];
      return `キーボードでは、${keys.filter(Boolean).join('、')}の代わりになります。`;
    },
  },

  refusals: {
    misfit: (key, expected) => `ここに「${key}」は入れられません。${expectation(expected)}`,
    tooLarge: (digits, expected) => `${digits}は大きすぎます。${expectation(expected)}`,
    oneClue: 'この種類の手がかりは、1行目の左の1つだけです。',
    isGiven: 'そのマスは初期数字です。変えるには「問題の数字」を選んでください。',
    oneRow: 'この種類で埋めるのは、1行目だけです。',
  },

  rules: RULE_PARTS,

  outlets: {
    play: 'この問題で遊ぶ',
    buildSolution: '解を1つ作る',
    noneFound: '見つかりませんでした。',
    export: '書き出す',
    format: '形式',
    writing: '書き出し中…',
    text: '問題のテキスト',
    isCut: '…（続きはファイルにあります）',
    copy: 'コピー',
    download: 'ダウンロード',
  },
};

export default solver;
