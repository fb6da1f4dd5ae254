// What the Solver page finds out about a puzzle, and what its tools say.
import type English from '../../en/app/findings.ts';
import type { Shape } from '../../shape.ts';
import { cellName, LEVEL_NAMES, listInWords } from '../names.ts';

const findings: Shape<typeof English> = {
  name: '調べた結果',
  tools: {
    hint: { label: 'ヒント', purpose: 'いまの答えに続く一手、または間違いを示します。' },
    steps: { label: '手順', purpose: '最後までの解き方を、一手ずつ示します。' },
    solution: { label: '解答', purpose: '完成した盤面を示します。解が複数なら2つ示します。' },
    candidates: { label: '候補', purpose: '各マスに実際に入りうる数字を示します。' },
    analysis: { label: '分析', purpose: '手がかりの間違いや過不足を示します。' },
  },
  searchLonger: 'もっと探す',

  verdict: {
    unfinished: 'まだ描きかけです',
    more: (faults) => `ほかに${faults}件あります。`,
    blank: '問題を盤面に写してください',
    blankDetail: (hasFrame) =>
      `${hasFrame ? '丸か' : ''}マスを選んで、数字を入れます。矢印キーでも移動できます。`,
    checking: '確認中…',
    unique: '解は1つだけ',
    uniqueDetail: (level) =>
      `問題として成立しています。${level ? `難易度は${LEVEL_NAMES[level]}です。` : ''}`,
    unsolvable: '解なし',
    unsolvableDetail: '数字の入力ミスか、種類の選び間違いかもしれません。',
    multiple: (count, isExact) => `解が複数：${isExact ? `全部で${count}通り` : `${count}通り以上`}`,
    multipleDetail: '手がかりか初期数字が、まだ足りません。',
    unknown: 'まだわかりません',
    unknownDetail: (seconds) => `${seconds}秒で探索を打ち切りました。`,
  },

  answers: {
    solved: '完成です。答えはすべてのルールを満たしています。',
    fitNone: '入力した答えは、どの解にも合いません。',
    fitOne: '入力した答えを含めると、解は1つになります。もともと問題に印刷されていた数字ではありませんか？',
    makeGivens: '答えを初期数字にする',
    erase: (answers, inNotes) =>
      `印のついた${listInWords([...(answers > 0 ? ['答え'] : []), ...(inNotes ? ['メモ'] : [])])}を消す`,
  },

  completion: {
    start: '問題を仕上げる',
    purpose: 'いまの数字は残したまま、解が1つになるように補います。',
    working: '条件に合う盤面を探しています…',
    choices: '仕上げ方',
    level: '難易度',
    anyLevel: 'おまかせ',
    symmetry: '対称性',
    symmetries: {
      none: 'なし',
      'half-turn': '点対称',
      'quarter-turn': '90度回転',
      mirror: '左右対称',
      diagonal: '対角線で対称',
    },
    onlyClues: '初期数字は足さず、手がかりだけを足す',
    added(clues, givens) {
      const parts = [clues > 0 && `手がかり${clues}個`, givens > 0 && `初期数字${givens}個`];
      return `${parts.filter(Boolean).join('と')}を足して仕上げました。`;
    },
  },

  hint: {
    working: 'いちばん簡単な一手を探しています…',
    depth: '教える範囲',
    depths: { where: '場所だけ', idea: '考え方', proof: 'すべて' },
    fillIn: (cell) => `${cellName(cell)}を埋める`,
    fillInUnnamed: '決まるマスを埋める',
    none: {
      solved: 'すべてのマスが埋まっているので、ヒントはもうありません。',
      multiple:
        '解が複数あるため、ヒントは当て推量になってしまいます。どの解でも言えることは「手順」で見られます。',
      unsolvable: '解のない問題に、次の一手はありません。間違っている数字は「分析」で探せます。',
      unknown: '時間内にヒントが見つかりませんでした。',
    },
  },

  steps: {
    workingOnSteps: '手順を調べています…',
    workingOnMoves: '解き方をまとめています…',
    telling: '解説のしかた',
    tellings: { own: '答えの続き', start: '最初から', steps: '全手順' },
    slider: '解説の位置',
    keyMove: '決め手',
    outline: (keyMoves) => (keyMoves > 0 ? `手順の一覧（決め手${keyMoves}か所）` : '手順の一覧'),
    noSolution: 'したがって、解はありません。',
    endings: {
      solved: 'これですべてのマスが決まり、完成です。',
      multiple: '簡単な手順はここまでです。解が複数あるため、理詰めではすべてのマスを決められません。',
      unsolvable: '簡単な手順はここまでで、矛盾はまだ現れません。矛盾は「分析」で探せます。',
      unknown: '次の一手が見つかる前に時間切れになりました。',
    },
  },

  solution: {
    working: '解いています…',
    none: '表示できる解がありません。',
    two: (cells) => `解のうち2つを示します。枠で囲んだ${cells}マスが違います。`,
    which: '表示する解',
    first: '1つ目',
    second: '2つ目',
    only: '解を盤面に表示しています。',
    some: '解の1つを盤面に表示しています。ほかにもあるかもしれません。',
    differs: (cells) => `枠で囲んだ${cells}マスが、入力した答えと違います。`,
    howToHide: 'もう一度ボタンを押すと隠せます。',
  },

  candidates: {
    working: 'すべての候補を試しています…',
    incomplete: '表示中の候補はどれも実際の解に現れますが、時間切れのため、ほかにもあるかもしれません。',
    none: '解がないので、どのマスにも候補はありません。',
    meaning: '各マスに、少なくとも1つの解で入る数字を表示しています。',
    open: (cells) => `${cells}マスが、まだ1つに決まりません。`,
    settled: 'すべてのマスが1つに決まります。',
  },

  analysis: {
    working: '分析中…',
    waiting: '分析は、上の探索が終わってから始まります。',
    headings: {
      repairs: '直し方',
      conflict: '矛盾している場所',
      additions: '解を1つにするには',
      redundant: '省けるもの',
    },
    repair: (detail) => detail,
    remove: (detail) => `${detail}を消す`,
    add: '問題に加える',
  },
};

export default findings;
