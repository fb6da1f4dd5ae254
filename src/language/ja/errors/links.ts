// Why a link of Penpa+, f-puzzles or SudokuPad is refused, and what was assumed in reading one.
import type { LINKS as English } from '../../en/errors/links.ts';
import type { Shape } from '../../shape.ts';
import { cellName, quoted } from '../names.ts';
import { genreOf, kindName } from '../rule-names.ts';

const MARKS = {
  shading: '塗りつぶし',
  text: '文字',
  shape: '図形',
  line: '線',
  'erased-edge': '消された罫線',
  'open-cage': 'ケージではない囲み',
  thermometer: '温度計',
  arrow: '矢印',
  'uneven-areas': '1行分と大きさの違うエリア',
  picture: '背景画像',
};

const VOUCH =
  'ルールがわかっていれば、リンクの上の行に「Skyscrapers, 1 park」や「Sudoku」のように書いてください';

export const LINKS: Shape<typeof English> = {
  'link-damaged': () => 'リンクを展開できません。途中で切れていませんか？',
  'link-too-large': () => 'リンクのデータが、問題としては大きすぎます',
  'link-board': () => 'リンクの盤面が、正方形のマスを並べた1つの正方形ではありません',
  'link-turned': () => 'リンクの盤面が回転または反転しています。Penpa+で元の向きに戻してください',
  'link-rule': ({ name }) => `リンクに、対応していないルール${quoted(name)}があります`,
  'link-mark': ({ mark, text, cell }) =>
    `リンクの${cell ? cellName(cell) : '盤面'}に、対応するルールのない${MARKS[mark]}${mark === 'text' || mark === 'shape' ? quoted(text) : ''}があります`,
  'link-mentions': ({ word }) =>
    `リンクのタイトルかルールに${quoted(word)}とありますが、盤面の印からは読み取れません。${VOUCH}`,
  'link-unexplained': () => `盤面の印がここと同じ意味かどうか、リンクに書かれていません。${VOUCH}`,
  'link-answer': () => 'リンクに入っている解答が、読み取ったルールに合いません。別のルールの問題です',
  'link-assumed': ({ kind, hasText }) => {
    const [name, genre] = [kindName(kind), genreOf(kind).genre];
    const read = `盤面の印から、リンクを${name.includes(genre) ? name : `${name}の${genre}`}として読みました`;
    return hasText ? `${read}。ルールの説明にほかの条件がないか、確かめてください` : read;
  },
  'link-without-check': ({ hasSolution }) =>
    `${hasSolution ? '解が複数ある' : '解がない'}ため、リンクに答え合わせの機能はつきません`,
};
