// The lesson for a newcomer. Each page asks for something to be done, and then draws its moral.
import type English from '../../en/app/lesson.ts';
import type { Shape } from '../../shape.ts';

const lesson: Shape<typeof English> = {
  pages: {
    seeing: {
      ask: '数字はビルの高さです。あなたは通りの左端に立っています。見えるビルをすべて選びましょう。',
      moral: '3棟見えるので、この端の手がかりは「3」です。ビルは、奥にある低いビルをすべて隠します。',
    },
    one: {
      ask: '今度の手がかりは「1」です。ビルを2棟選んで入れ替え、1棟だけ見えるようにしましょう。',
      moral: '「1」のとなりには、必ずいちばん高いビルが建ちます。解き始めるならここからです。',
    },
    all: {
      ask: '次は、4棟すべてが見えるように入れ替えましょう。',
      moral: '全部見えるのは、階段のように並んだときだけです。手がかりが大きいほど、高いビルは奥に建ちます。',
    },
    grid: {
      ask: 'どの行にも、どの列にも、それぞれの高さが1つずつ入ります。色のついたマスに入る高さはどれでしょう？',
      moral:
        '同じ行に1と4、同じ列に3がありますね。ルールはこれで全部です！行き詰まったら、ヒントを使いましょう。',
    },
  },
  isHidden: (height, behind) => `${height}は${behind}の陰に隠れています。`,
  seesOther: (seen, clue) => `いま見えるのは${seen}棟です。手がかりは「${clue}」です。`,
  inRow: (height) => `その行には、すでに${height}があります。`,
  inColumn: (height) => `その列には、すでに${height}があります。`,
  seen: '見える',
  hidden: '隠れる',
  example: '例',
  skip: 'スキップ',
  next: '次へ',
  play: '初級の問題で遊ぶ',
};

export default lesson;
