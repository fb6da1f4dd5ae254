// The game's page, as it first loads. Keys such as H are the same in every language.
import type English from '../../en/app/game.ts';
import type { Shape } from '../../shape.ts';
import { cellName, LEVEL_NAMES, quoted } from '../names.ts';

const game: Shape<typeof English> = {
  heading: 'ビルディングパズルで遊ぶ',

  toolbar: {
    menu: 'メニュー',
    newGame: '新規',
    check: 'チェック',
    hintTip: '次の一手を表示。もう一度で反映（H）',
    checkTip: '間違いを表示。もう一度で消去（C）',
    numberSign: '番号',
    number: '問題番号',
    numberTip: '番号を入力してEnterキー',
    standing: ({ level, score, time }) =>
      [level && LEVEL_NAMES[level], `スコア${score ?? '–'}`, time && `${time}でクリア`]
        .filter(Boolean)
        .join('・'),
    pause: '一時停止',
    pauseTip: '一時停止（P）',
  },
  paused: '一時停止中',
  resume: '再開',

  keypad: {
    notes: 'メモ',
    nudge: '小ヒント',
    nudgeTip: '注目する場所だけを表示。もう一度で考え方（G）',
    digitFirst: '数字が先',
    digitFirstTip: '数字を選んでから、入れるマスを選びます',
    setFlag: '旗を立てる',
    setFlagTip: 'あとで戻れる目印（F）',
    backToFlag: '旗に戻る',
  },

  primer: {
    keypad: 'マスを選んでから、高さを選びます。',
    mouse: [
      { gesture: 'クリック', effect: '候補を消す' },
      { gesture: '右クリック', effect: '答えにする' },
      { gesture: '中クリックかShift+クリック', effect: '候補を戻す' },
    ],
    finger: [
      { gesture: 'タップ', effect: '候補を消す' },
      { gesture: '再タップ', effect: '候補を戻す' },
      { gesture: '数字キー', effect: '最後に触れたマスの答えにする' },
    ],
    lesson: '遊び方',
    chooser: 'サイズと難易度',
  },

  coach: {
    name: 'コーチ',
    solved: (time) => ['クリア！', `タイム${time}`],
    revealed: (isUnique) =>
      `これが${isUnique ? '解答' : '解の1つ'}です。「元に戻す」で自分の盤面に戻れます。`,
    showIdea: '考え方を見る',
    showProof: '理由を見る',
    why: 'なぜ？',
    dismiss: '閉じる',
    applied: (code) => `${code}を反映しました。`,
    mistakes({ wrong, deleted, cells }) {
      const parts = [
        wrong > 0 && `答えの違うマスが${wrong}個`,
        deleted > 0 && `正しい候補が消えているマスが${deleted}個`,
      ];
      const where = cells.length > 0 ? `（${cells.map(cellName).join('・')}）` : '';
      return `間違いは${wrong + deleted}か所です${where}。${parts.filter(Boolean).join('、')}あります。`;
    },
    clearErrors: '間違いを消す',
    cleared: (count) => `間違いを${count}か所消しました。`,
    noErrors: 'ここまで間違いはありません。',
    noAnswer: {
      multiple: 'この問題には解が複数あるため、理詰めだけでは最後まで解けません。',
      unsolvable: 'この問題には解がありません。原因は「ソルバー」で探せます。',
      unknown: '制限時間内に結果が出ませんでした。',
    },
    examine: 'この問題を調べる',
  },

  moves: {
    fullButBroken: 'すべて埋まりましたが、ルールに合わないところがあります。「チェック」で確かめましょう。',
    noNotesHere: 'そのマスには答えが入っています。メモを書くには、先に答えを消してください。',
    noCellChosen: '先にマスを選ぶか、「数字が先」をオンにしてください。',
    isGiven: 'そのマスは問題の一部なので、変えられません。',
    undone: '元に戻しました。',
    redone: 'やり直しました。',
    checkpointSet: '旗を立てました。自由に試してみましょう。「旗に戻る」でここに戻れます。',
    checkpointRemoved: '旗を外しました。',
    backAtCheckpoint: '旗の場面に戻りました。',
    restarted: '最初の状態にしました。「元に戻す」で書き込みが戻ります。',
    notesOn: 'メモをオンにしました。',
    notesOff: 'メモをオフにしました。',
  },

  opening: {
    making: ({ size, level }) =>
      `${size}×${size}${level ? `・${LEVEL_NAMES[level]}` : ''}の問題を作っています…`,
    makingPractice: '練習問題を作っています…',
    notANumber: (typed, most) =>
      `${quoted(typed)}という番号はありません。問題集の番号は1から${most}までです。`,
    firstInLink: (count) => `リンクには${count}問あります。これは最初の問題です。`,
    badLink: (reason) => `リンクを開けませんでした。${reason}`,
    damaged: '保存データが壊れていました。読み取れた部分は残してあります。',
  },

  keeping: {
    storageFails:
      'ブラウザーの保存領域がいっぱいか、使えません。ページを閉じると書き込みは消えてしまいます。残すには、メニューの「記録」から書き出してください。',
    tip: 'しばらく使わないと、ブラウザーが記録を消すことがあります（Safariでは7日後）。',
    how: '記録を残すには',
  },
};

export default game;
