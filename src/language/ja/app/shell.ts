// What every page shares: the masthead, dialogs, failures, and the words that several pages use.
import type English from '../../en/app/shell.ts';
import type { Shape } from '../../shape.ts';
import { LEVEL_NAMES } from '../names.ts';

const shell: Shape<typeof English> = {
  name: 'ビルディングパズル',
  description:
    '解き方がわかるヒントつきのビルディングパズル。手持ちの問題を解いたり、プリントを作ったりもできます。',
  pages: { play: '遊ぶ', solver: 'ソルバー', sudoku: 'ナンプレ', print: '印刷' },
  title: (page) => `${page}｜ビルディングパズル`,
  navigation: 'ページ',
  language: '言語',

  paragraph: (sentences) => sentences.join(''),
  series: (items) => items.join('、'),
  sentence: (message) => (/[。？！]$/.test(message) ? message : `${message}。`),
  place: (number, count) => `${number}/${count}`,
  levels: LEVEL_NAMES,

  close: '閉じる',
  cancel: 'キャンセル',
  undo: '元に戻す',
  redo: 'やり直す',
  erase: '消す',
  hint: 'ヒント',
  apply: '反映',
  solution: '解答',
  cityView: '3D表示',
  share: '共有',
  keypad: '数字キー',
  size: 'サイズ',
  variant: '種類',

  crashed: 'エラーが発生しました',
  reload: '再読み込み',
  fetchFailed:
    'アプリの一部を読み込めませんでした。接続を確認して、ページを再読み込みしてください。書き込みは残っています。',
  understood: 'わかりました',
};

export default shell;
