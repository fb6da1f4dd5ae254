// Passing a puzzle on, from the game and from the Solver page.
import type English from '../../en/app/share.ts';
import type { Shape } from '../../shape.ts';

const share: Shape<typeof English> = {
  fromGame: 'このリンクを開くと、問題が最初の状態で表示されます。書き込みは含まれません。',
  fromSolver: 'リンクに入るのは問題だけです。自分の答えは含まれません。',
  opensIn: '開く場所',
  destinations: { game: 'ゲーム', solver: 'このページ', embed: '自分のサイト' },
  snippet: 'ページに貼り付けるHTML',
  copySnippet: 'HTMLをコピー',
  title: 'タイトル',
  author: '作者',
  link: 'リンク',
  copyLink: 'リンクをコピー',
  send: '送る…',
  copied: 'コピーしました。',
  selected: '選択しました。そのままコピーできます。',
};

export default share;
