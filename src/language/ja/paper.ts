// What is printed in worksheets and books beside the rules, and what their pages are called.
import type English from '../en/paper.ts';
import type { PageContents, WorkedFeature } from '../facts/paper.ts';
import type { Shape } from '../shape.ts';
import { LEVEL_NAMES, shortList, square } from './names.ts';
import { asHidden, NO_ANSWER } from './paper-phrases.ts';
import { RULE_PARTS } from './rules/print.generated.ts';

const LEGEND: Record<WorkedFeature, string> = {
  coordinates: '1行2列は、上から1番目、左から2番目のマスです。',
  letters: '図の中のアルファベットは、マスの名前です。',
  clues: '黒い三角は、注目する手がかりです。',
  seen: '灰色のビルは、見えるビルです。',
  pencilMarks: '小さな数字は、そのマスに残っている候補です。',
  cases: '小さなビルの並びには、条件に合えばチェック、合わなければ×がつきます。',
  links: '実線の矢印で結んだ2つは少なくとも一方が正しく、点線の矢印で結んだ2つは両立しません。',
};

const PAGE_NAMES = {
  rules: 'ルール',
  key: '解答',
  title: '扉',
  imprint: '奥付',
  contents: '目次',
  blank: '白紙',
};

const span = (first: number, last: number): string => `${first}${last > first ? `〜${last}` : ''}`;

function contentsInWords(contents: PageContents): string {
  if (contents.kind === 'worked') return `問題${contents.number}の解き方`;
  if (contents.kind === 'chapter') return `「${contents.title}」の章扉`;
  return contents.kind === 'puzzles'
    ? `問題${span(contents.first, contents.last)}`
    : PAGE_NAMES[contents.kind];
}

const paper: Shape<typeof English> = {
  words: {
    name: '名前',
    date: '日付',
    sheet: 'プリント',
    answers: '解答',
    page: 'ページ',
    number: '番号',
    ...LEVEL_NAMES,
    by: '作',
    contents: '目次',
    rules: '遊び方',
    chapter: '章',
    puzzles: '問題',
  },
  sheet: (word, number) => `${word}${number}`,
  page: (word, pages) => `${pages}${word}`,
  number: (word, number) => `${word}${number}`,
  chapter: (word, number) => `第${number}${word}`,
  by: (word, author) => `${word}：${author}`,
  puzzles: (word, first, last) => word + span(first, last),
  answersAt: (word, page) => `${word}：${page}`,
  ruleAmount: (rule, amount) => `${rule}：${amount}`,

  subtitle: ({ count, smallest, largest }) =>
    `${square(smallest)}${largest > smallest ? `から${square(largest)}まで` : ''}・全${count}問`,
  samplePuzzle: '例題',
  sampleSolution: '例題の解答',
  oneSolution: 'どの問題も解は1つだけで、理詰めで解けます。',

  noAnswer: (status) => `${NO_ANSWER[status]}ため、解答はありません。`,

  example: (remark, number) => `例${number || ''}：${remark}。`,
  countingStreet: ({ clue, seen, hidden }) =>
    `${asHidden(hidden)}、見えるのは${shortList(seen.map(String))}の${clue}棟です`,
  streets: RULE_PARTS,
  otherStreet: ({ hidden }, finding) => `${asHidden(hidden)}、${finding}`,
  finishedGrid: '完成した4×4の盤面です',

  workedSolution: '解き方',
  workedSolutions: '解き方',
  keyMove: '決め手',
  workedLegend: (features) =>
    ['新しく決まった答えは、丸で囲んであります。', ...features.map((feature) => LEGEND[feature])].join(''),

  pageDescription: ({ page, pageCount, contents }) =>
    `全${pageCount}ページ中${page}ページ目：${contents.sheet ? `${contents.sheet}・` : ''}${contentsInWords(contents)}`,
};

export default paper;
