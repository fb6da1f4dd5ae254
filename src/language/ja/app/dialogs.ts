// The game's menu and the dialogs behind it.
import type English from '../../en/app/dialogs.ts';
import type { GameName } from '../../en/app/dialogs.ts';
import type { Shape } from '../../shape.ts';
import { LEVEL_NAMES } from '../names.ts';

function gameName({ number, kind, level }: GameName): string {
  return [number && `第${number}問`, kind, level && LEVEL_NAMES[level]].filter(Boolean).join('・');
}

const STATES = {
  open: '',
  other: '（別の進み方）',
  solved: '（クリア）',
  revealed: '（解答を見て終了）',
  discarded: '（破棄）',
};

const DIRECTIONS = { R: '行を左から', L: '行を右から', D: '列を上から', U: '列を下から' };

const dialogs: Shape<typeof English> = {
  titles: {
    menu: 'メニュー',
    why: 'なぜ？',
    chooser: '問題を選ぶ',
    collection: '問題集',
    practice: '手筋を練習する',
    lesson: '遊び方',
    progress: '記録',
    settings: '設定',
    controls: 'マウス・タッチ・キーの操作',
    share: 'この問題を共有',
  },

  menu: {
    play: '遊ぶ',
    chooser: { label: '問題を選ぶ', detail: 'サイズ・難易度など' },
    daily: { label: '今日の問題', detail: '今日はクリア済み' },
    collection: { label: '問題集', detail: '番号順に全3,000問' },
    progress: { label: '記録', detail: 'タイム・書き出し' },
    thisGame: 'この問題',
    restart: { label: '最初から', detail: '書き込みを消す' },
    fillNotes: { label: 'メモを入れる', detail: 'すべての空きマスに' },
    share: { label: '共有', detail: 'この問題へのリンク' },
    settings: { label: '設定', detail: 'モード・テーマなど' },
    learn: '学ぶ',
    lesson: { label: '遊び方', detail: '1分でわかるルール' },
    practice: { label: '練習', detail: '手筋を1つずつ' },
    controls: { label: '操作方法', detail: 'マウスとキー' },
  },

  why: {
    stale: 'このヒントのあとで盤面が変わりました。',
    code: (rule, direction) =>
      `${rule}${direction}は、${DIRECTIONS[direction]}見て、基本手筋の${rule}番を使うという意味です。`,
    where: '場所',
    idea: '考え方',
    proof: '理由',
  },

  chooser: {
    anySize: 'おまかせ',
    level: '難易度',
    anyLevel: 'おまかせ',
    source: '出題方法',
    fromCollection: '問題集から',
    generated: '新しく作る',
    addRules: 'ルールを追加',
    remark: '以後、「新規」でも同じ条件の問題が出ます。',
    start: 'スタート',
  },

  collection: {
    done: (done, count) => `${count}問中${done}問クリア`,
    doneTile: (number, time) => `第${number}問、${time}でクリア`,
    doneTip: (time) => `${time}でクリア`,
  },

  practice:
    '新しい問題を、その手筋がいちばん簡単な一手になる場面まで進めて出題します。めずらしい手筋は、見つけるのに時間がかかることがあります。',

  times: {
    none: '問題をクリアすると、ここにタイムが表示されます。',
    puzzles: '問題',
    done: 'クリア数',
    best: '自力のベスト',
  },

  games: {
    name: gameName,
    standing: ({ answered, cells, time, state }) => `${cells}マス中${answered}マス、${time}${STATES[state]}`,
    unfinished: '途中の問題',
    ended: '終わった問題',
    discard: (game) => `${gameName(game)}を破棄`,
    discarded: (game) => `${gameName(game)}を破棄しました。`,
  },

  backup: {
    heading: '記録の保存と引き継ぎ',
    onlyHere: '記録は、このブラウザーの中だけに保存されます。',
    isSafe: 'ブラウザーが自動で消すことはない設定になっています。',
    isAtRisk:
      'しばらく使わないと、ブラウザーが記録を消すことがあります（Safariでは7日後）。ときどき書き出しておくか、このアプリをホーム画面に追加して、そこで読み込んでください。',
    onlyAdds: '読み込んでも記録は減りません。タイムは良いほうを、途中の問題は進んでいるほうを残します。',
    export: '書き出す',
    import: '読み込む',
    tooLarge: (megabytes) => `記録ファイルは${megabytes}MBまでです。`,
    imported: (games, results) => `問題${games}件と成績${results}件を読み込みました。`,
    known: (games) => `${games}件は、同じかそれ以上に進んだものがすでにありました。`,
    diverged: (games) => `${games}件は進み方が違っていました。両方を残し、進んでいるほうを開きます。`,
    damaged: (entries) => `${entries}件は読み取れませんでした。`,
    partial: (games) => `${games}件は、タイムか最後の数手が壊れていて、復元できませんでした。`,
    notStored: '保存領域がいっぱいか、使えません。ファイルは捨てずに残してください。',
  },

  settings: {
    mode: 'モード',
    classic: 'クラシック',
    keypad: '数字キー',
    classicRule: 'すべての候補が入った状態から、クリックで消していきます。',
    keypadRule: '空きマスを選んで、高さやメモを入力します。',
    tooLargeForClassic: 'この大きさの盤面は、いつも数字キーで遊びます。',
    tidy: '高さを入れたらメモを自動で消す',
    showRules: '重複・ルール違反・満たした手がかりを示す',
    showClock: 'タイムを表示する',
    theme: 'テーマ',
    themes: { system: '端末と同じ', light: 'ライト', dark: 'ダーク' },
  },

  controls: {
    pointer: 'クラシックモードの候補',
    gestures: [
      { gesture: 'クリック、タップ', effect: '候補を消す' },
      { gesture: '右クリック', effect: '答えにする' },
      { gesture: '中クリック、Shift+クリック、再タップ', effect: '候補を戻す' },
      { gesture: 'ヒントの杖を中クリック', effect: '「なぜ？」を開く' },
    ],
    keyboard: 'キーボード',
    caps: {
      shift: 'Shift',
      alt: 'Alt',
      control: 'Ctrl',
      space: 'スペース',
      backspace: 'Backspace',
      delete: 'Delete',
    },
    effects: {
      move: '移動',
      enter: '高さや公園を入れる',
      note: 'メモを付ける・外す',
      notes: 'メモのオン・オフ',
      erase: '消す',
      hint: 'ヒント（もう一度で反映）',
      nudge: '小ヒント（場所、考え方、理由の順）',
      why: 'なぜ？',
      step: '推論を1つ戻る・進む',
      check: 'チェック（もう一度で間違いを消す）',
      undo: '元に戻す',
      redo: 'やり直す',
      flag: '旗を立てる・旗まで戻る',
      pause: '一時停止',
    },
  },
};

export default dialogs;
