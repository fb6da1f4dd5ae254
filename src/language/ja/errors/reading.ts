// What goes wrong, and what has to be assumed, in reading a puzzle's text.
import type { Side } from '../../../data/puzzle.ts';
import { printable } from '../../../data/symbols.ts';
import type {
  READING as English,
  readingWords as englishWords,
  OptionNames,
} from '../../en/errors/reading.ts';
import type { Shape } from '../../shape.ts';
import { cellName, listInWords, quoted, SIDE_NAMES, shortList, square } from '../names.ts';

export const ORDER_NAMES = { clockwise: '時計回り', tblr: '上・下・左・右', trbl: '上・右・下・左' };

const ORDERS = {
  clockwise: '時計回りの順（上、右、逆向きに下、左）',
  tblr: '上・下・左・右の順',
  trbl: '上・右・下・左の順（反転なし）',
};
const SOLUTIONS = {
  unique: '解が1つに決まります',
  multiple: '解が複数あります',
  unknown: '解があるかもしれません',
};
const FILE_KINDS = {
  xml: 'XML',
  html: 'ウェブページ',
  code: 'ソースコード',
  json: 'JSON',
  numbers: '数値の表',
  words: 'ふつうの文章',
};
const BINARY_KINDS = {
  archive: 'ブックか圧縮ファイルです。表計算ソフトからは、CSVで保存してください',
  pdf: 'PDFです。問題を入力するか、貼り付けてください',
  picture: '画像です',
  unknown: 'バイナリデータです。表計算ソフトからは、CSVで保存してください',
};
const MARK_CORNERS = 'はっきりさせるには、四隅に「.」を入れてください';
const CUT_OFF = '途中で切れていませんか？';

const boxes = ([width, height]: readonly number[]): string => `幅${width}・高さ${height}のブロック`;
const sidesOf = (sides: readonly Side[]): string => shortList(sides.map((side) => SIDE_NAMES[side]));

/** A line of the text, as 「3行目」 alone would be taken for a row of the grid. */
const textLine = (line: number): string => `テキストの${line}行目`;

/** The sentences that advise an option. A front end's name for one is followed by 「を指定」. */
export function readingWords(option: OptionNames): Shape<ReturnType<typeof englishWords>> {
  return {
    'order-assumed': ({ order, maybeSudoku }) => {
      const others = (['clockwise', 'tblr', 'trbl'] as const).filter((other) => other !== order);
      const sudoku = maybeSudoku ? `、4×4のナンプレなら${option.format('sudoku')}を` : '';
      return `${ORDERS[order]}に並んだ手がかりとして読みました。別の順なら${listInWords(others.map(option.order), 'or')}を${sudoku}指定してください`;
    },
    'better-order': ({ order, has, better }) => {
      const advice = better.map(
        (each) =>
          `${ORDERS[each.order]}なら${SOLUTIONS[each.status]}。${option.order(each.order)}を指定してください`,
      );
      return `${ORDER_NAMES[order]}の順では${has === 'unsolvable' ? '解がありません' : '解が複数あります'}が、${advice.join('。また、')}`;
    },
    'not-square': ({ height, width, title }) =>
      [
        `${width}マスの行が${height}行では正方形にならないため、盤面としても、手がかりつきの盤面としても読めません`,
        ...(height === 4
          ? [`これが4辺の手がかりなら、「上: …」のように名前をつけるか、${option.order()}を指定してください`]
          : []),
        ...(title ? [`${textLine(title[0])}の${quoted(title[1])}は、タイトルとみなしました`] : []),
      ].join('。'),
    'grid-or-lists': ({ size }) =>
      `${size}個ずつ${size}行の数を、1つの盤面として読みました。${size === 4 ? '4辺の手がかり' : `${size}問分の手がかり`}なら、${option.order()}を指定してください`,
    'frame-or-sudoku': ({ size }) =>
      `四隅が空欄で${size}より大きい数もないため、手がかりつきの${square(size)}として読みました。${square(size + 2)}のナンプレなら、${option.format('sudoku')}を指定してください`,
    'format-mismatch': ({ found, asked }) =>
      `これは${found}形式ですが、${option.format()}では${asked}が指定されています`,
    'not-a-height': ({ cell, at }) =>
      `${cellName(at)}の${quoted(cell)}は高さではありません。記号なら、${option.symbols()}にすべての記号を並べてください`,
    'alphabet-assumed': ({ alphabet }) =>
      `記号を${alphabet}として読みました。違う場合は、${option.symbols()}を指定してください`,
    'several-alphabets': ({ alphabets }) =>
      `当てはまる記号の組が複数あります。${listInWords(alphabets.map(option.symbols), 'or')}を指定してください`,
  };
}

const LIBRARY_OPTIONS: OptionNames = {
  order: (order) => `順序${order ?? ''}`,
  format: (name) => (name ? `形式${name}` : '形式のオプション'),
  symbols: (alphabet) => (alphabet ? `記号${alphabet}` : '記号のオプション'),
};

export const READING: Shape<typeof English> = {
  ...readingWords(LIBRARY_OPTIONS),

  'unknown-format': ({ name, known }) =>
    `${quoted(name)}という形式はありません。${listInWords(known, 'or')}にしてください`,
  'format-against-order': ({ format, order }) => `形式${format}と順序${order}は、同時に指定できません`,
  'input-not-text': ({ value }) => `入力が${quoted(value)}になっています。テキストにしてください`,
  'symbols-not-text': ({ value }) =>
    `symbolsが${quoted(value)}になっています。テキストか文字列のリストにしてください`,

  'empty-input': ({ hasComments }) => `入力が${hasComments ? 'コメントだけ' : '空'}で、問題がありません`,
  'binary-file': ({ kind }) => `これはテキストファイルではなく、${BINARY_KINDS[kind]}`,
  'dimacs-not-read': () => 'DIMACSは書き出し専用で、読み込めません',
  'unreadable-file': ({ seems, cause, givenUpAt }) =>
    `これは${FILE_KINDS[seems]}のようです。${givenUpAt ? `${textLine(givenUpAt)}までに` : ''}読み取れる問題はありませんでした${cause ? `。${cause.text}` : ''}`,
  'partly-read-file': ({ seems, cause }) =>
    `これは${FILE_KINDS[seems]}のようです。読み取れない部分があるので、問題だけを貼り付けてください。最初のエラー：${cause.text}`,
  'record-too-long': () => 'このデータは、上限の100万文字を超えています',
  'nested-too-deep': ({ limit }) => `かっこの入れ子が、上限の${limit}段を超えています`,
  'wrapped-too-deep': () => '問題を包むリスト、文字列、URLの入れ子が深すぎます',
  'size-out-of-range': ({ size, limit }) => `サイズが${size}になっています。1から${limit}までにしてください`,
  'unknown-text': ({ text }) => `${quoted(text)}は、対応しているどの形式の問題でもありません`,
  'rounded-by-spreadsheet': ({ text }) =>
    `表計算ソフトが問題を${quoted(text)}に丸めています。文字列として保存してください`,
  'several-in-line': () => '1行に複数の問題があります。1問ずつ改行してください',

  'header-without-puzzle': () => 'この見出しのあとに問題がありません。見出しは問題の上に書きます',
  'header-size': ({ found, size, header }) =>
    `問題は${square(found)}ですが、${textLine(header)}には${square(size)}とあります`,
  'comment-as-rule': ({ header }) => `${textLine(header)}のコメントを、ルールとして適用しました`,
  'header-reused': () => '見出しのルールを、あとに続く問題にも適用しました',
  'rule-mentioned': ({ word, isKnown, section }) => {
    const advice = section
      ? `。盤面の下に「${section}:」の欄が必要です`
      : '。ルールは「1 park, diagonals, sums」のように、独立した行に書きます';
    return `タイトルに${quoted(word)}とありますが、ルールとしては適用していません${isKnown ? advice : ''}`;
  },
  'rule-below-puzzle': ({ word }) =>
    `問題のあとに${quoted(word)}とありますが、ルールとしては適用していません`,
  'numbers-left-out': ({ title }) =>
    `${textLine(title)}はタイトルとして読み飛ばしたため、そこにある数は問題に含まれません`,
  'title-before-json': ({ title }) => `${textLine(title)}はJSONではないため、タイトルとして読み飛ばしました`,
  'section-without-grid': () => 'この欄は、問題の盤面のすぐ下に書いてください',
  'section-twice': ({ section }) => `${section}の欄が2つあります`,
  'section-rows': ({ count, size }) => `この欄は${count}行ですが、${square(size)}には${size}行必要です`,
  'section-mark': ({ cell, example }) =>
    `${quoted(cell)}は、この欄には書けません。${example}のように書きます`,

  'bracket-not-closed': ({ isObject }) =>
    `ここから始まる${isObject ? 'JSONオブジェクト' : 'リスト'}が途中で切れています。かっこが閉じていません`,
  'text-after-bracket': ({ text }) => `閉じかっこのあとに${quoted(text)}があります`,
  'not-a-list': ({ text }) => `${quoted(text)}は、数のリストでも問題のリストでもありません`,
  'json-syntax': ({ detail }) => `正しいJSONではありません（${printable(detail)}）`,
  'json-without-start': ({ text }) => `${quoted(text)}は正しいJSONではありません。先頭が欠けています`,
  'json-scalar': ({ text }) => `問題は、${printable(text)}ではなく、「size」を持つオブジェクトにしてください`,
  'json-key-twice': ({ key }) => `キー${quoted(key)}が2つあります`,
  'json-sides-nested': () =>
    '「clues」というキーはありません。「top」「bottom」「left」「right」をその外に出し、「size」と並べてください',
  'json-side-twice': ({ key, side }) => `${SIDE_NAMES[side]}の辺が2回指定されています（1つは${quoted(key)}）`,
  'json-keys-differ': ({ key }) => `${quoted(key)}の値が、問題とその外側のオブジェクトで違います`,
  'json-key-left-out': ({ key }) => `キー${quoted(key)}は問題の一部かもしれませんが、読み込んでいません`,
  'json-puzzle-left-out': ({ key }) =>
    `キー${quoted(key)}にも問題があるようですが、"puzzles"の中の問題だけを読み込みました`,
  'json-key-mentions': ({ key, word }) =>
    `キー${quoted(key)}に${quoted(word)}とありますが、ルールとしては適用していません`,
  'json-without-box': () =>
    'ブロックなしとして読みました。ナンプレなら、「"box": [3, 3]」のようなキーを加えてください',

  'row-width': ({ count, width }) =>
    `この行は${Math.abs(count - width)}マス${count < width ? '足りません' : '多すぎます'}。${width}マスのはずですが、${count}マスあります`,
  'corner-not-blank': ({ cell }) => `外枠の角に${quoted(cell)}があります。角は空欄にしてください`,
  'not-a-clue': ({ cell }) =>
    `${quoted(cell)}は手がかりになりません。手がかりは整数で、ない場所は0か「.」にします`,
  'not-a-symbol': ({ cell, at }) => `${cellName(at)}の${quoted(cell)}は、使える記号ではありません`,
  'cross-unclear': () => 'xは公園の印です。各行の公園の数を、盤面の上の行に「1 park」のように書いてください',
  'cross-as-park': () => 'xは公園として読みました',
  'cross-as-blank': () => 'xは空欄として読みました。公園なら、上の行に「1 park」のように書いてください',
  'clues-off-columns': ({ count, size }) =>
    `この行には${size}列に対して手がかりが${count}個あり、列の位置とも合いません。手がかりのない場所には「.」を書いてください`,
  'no-clue-line': ({ sides }) => `外枠に、${sidesOf(sides)}の手がかりがありません`,
  'gaps-as-blanks': () => '数の位置から判断して、すき間を空欄として読みました',
  'spaces-as-blanks': () => '数字の位置から判断して、スペースを空欄として読みました',
  'boxes-drawn': ({ box }) => `枠内の線を、ナンプレの${boxes(box)}として読みました`,
  'walls-left-out': () => '区切り線の位置が行ごとに違うため、その区画は読み込んでいません',
  'boxes-assumed': ({ size, box }) => {
    if (!box) return `手がかりもブロックもない${square(size)}の盤面として読みました`;
    const turned = `。ブロックの形が違う場合は、上の行に「boxes ${box[1]}x${box[0]}」のように書いてください`;
    return `${boxes(box)}を持つ${square(size)}のナンプレとして読みました${box[0] === box[1] ? '' : turned}`;
  },
  'two-sides-only': () => '最初の行と列を、上と左の手がかりとして読みました。ほかの辺に手がかりはありません',
  'numbering-left-out': () => '行や列の通し番号は省きました',
  'stacked-puzzles': ({ height }) => `問題の間に空行がないため、${height}行ずつで1問とみなしました`,
  'rows-filled-up': () => '行の長さがそろっていないため、短い行の右を空欄で埋めました',
  'corners-uneven': () => '最初と最後の行の長さが違うため、短いほうは角がないものとして読みました',
  'empty-header-kept': () => '表の空の見出し行を、問題の最初の行として読みました',
  'margin-unclear': () => `端に空の行や列があり、問題がどこから始まるかわかりません。${MARK_CORNERS}`,
  'margin-assumed': ({ size }) => `シートの${size}行×${size}列を問題とみなしました。${MARK_CORNERS}`,
  'empty-rows-left-out': () => '問題の途中にある空の行は省きました',
  'sudoku-or-cut-frame': () =>
    'どのマスにも9がありません。手がかりつきの8×8なら、四隅に「.」を入れてください',
  'pencil-marks': () =>
    'メモつきの盤面として読みました。数字が1つなら初期数字、複数ならメモとして扱い、メモで候補を絞ることはしません',
  'list-length': ({ count }) => {
    const fewer = count - (count % 4);
    const nearest = [fewer, fewer + 4].filter(Boolean).map((clues) => `${square(clues / 4)}なら${clues}個`);
    return `${count}個の手がかりは、4辺に等しく分けられません。${nearest.join('、')}です`;
  },
  'list-joined': ({ count }) => `${count}行をつないで、1問分の手がかりとして読みました`,
  'list-or-tail': () => '短い行を、独立した1問として読みました。上の行の続きなら、1行につないでください',
  'cells-after-clues': ({ count, size }) =>
    `手がかりのあとに${count}マスありますが、${square(size)}は${size * size}マスです`,
  'line-length': ({ count, size, isSudoku }) =>
    `この行は${count}マスですが、${square(size)}の${isSudoku ? 'ナンプレ' : '盤面'}には${size * size}マス必要です`,
  'cells-left-out': () => '問題のあとに続くマスは、その解ではないため省きました',
  'bad-deletion': ({ text }) => `${quoted(text)}は、消した候補として読めません。数字、行、列の順に書きます`,

  'unknown-label': ({ text }) =>
    `${quoted(text)}が、「上」「下」「左」「右」「givens」のどれでも始まっていません`,
  'label-remark': () => '辺の名前のあとの注記がわかりません。手がかりは左から右、上から下の順に書きます',
  'side-twice': ({ side }) => `${SIDE_NAMES[side]}の辺が2回指定されています`,
  'labelled-side-length': ({ side, count, size }) =>
    `${SIDE_NAMES[side]}の手がかりが${count}個ですが、${size}個必要です（ない場所は0か「.」）`,
  'indent-as-blank': ({ from }) =>
    `${textLine(from)}からは各行の最初の欄が空なので、空欄として読みました。ただの字下げなら取り除き、そうでなければ「.」を書いてください`,
  'padding-left-out': ({ size }) =>
    `各辺の${size}個目の手がかりよりあとの空の欄は読み飛ばしました。手がかりのない場所なら、最後の欄に「.」を書いてください`,
  'dashes-left-out': () =>
    'ダッシュは区切りとして読みました。手がかりのない場所なら、代わりに「.」を書いてください',
  'sides-missing': ({ sides }) => `${sidesOf(sides)}の辺は指定がないため、手がかりなしとしました`,
  'labels-as-header': () =>
    '上の行に複数の辺の名前があるため、どの辺の手がかりか分かりません。辺ごとに、名前のあとに手がかりを書いてください',
  'labels-without-clues': () => '辺の名前のあとに手がかりがありません',
  'givens-rows': ({ count, size }) => `初期数字が${count}行ですが、${size}行必要です`,
  'givens-by-cell': () =>
    '初期数字は、マスごとの指定では読めません。空欄を「.」にして、行ごとに書いてください',

  'address-without-puzzle': ({ text }) => `${quoted(text)}というURLには、問題が入っていません`,
  'address-not-read': ({ site }) =>
    `このリンクは${site}独自の形式のため、読めません。同じ問題のf-puzzlesかPenpa+のリンクを使ってください`,
  'short-link': ({ text }) =>
    `${quoted(text)}は短縮リンクで、問題が入っていません。一度開いて、その先から問題をコピーしてください`,
  'address-percent': () => `URLの%のあとに、正しいコードがありません。${CUT_OFF}`,
  'collection-link': ({ number }) => `URLには番号しかないため、問題集の第${number}問として読みました`,
  'givens-after-space': ({ text }) =>
    `${quoted(text)}は初期数字のようです。カンマだけでつなぐか、注記なら前に#をつけてください`,
  'other-game': ({ name, known }) =>
    `${quoted(name)}は別の種類のパズルです。このパズル集で読めるのは、${listInWords(known)}です`,
  'id-of-other-game': ({ known }) =>
    `このゲームIDは別の種類のパズルのものです。このパズル集で読めるのは、${listInWords(known)}です`,
  'id-without-puzzle': ({ id, isSeed }) =>
    `${quoted(id)}${isSeed ? 'は乱数のシードで、' : 'には'}問題が入っていません。ゲームで開いて、コロンを含むゲームIDをコピーしてください（「Game」の「Specific」か、「by game ID」のリンク）`,
  'id-parameters': ({ text, game, example }) =>
    `${quoted(text)}は、${game}のサイズ（例：${example}）ではありません`,
  'id-stray-mark': ({ text }) => `ゲームIDのマスの部分に、${quoted(text)}が混じっています`,
  'id-cells': ({ count, size }) =>
    count > size * size
      ? `ゲームIDのマスが、${square(size)}の${size * size}マスより多くあります`
      : `ゲームIDは${count}マスですが、${square(size)}は${size * size}マスです。${CUT_OFF}`,
  'id-parts': ({ count, needed }) =>
    `ゲームIDのカンマで区切られた部分は${count}個ですが、この種類には${needed}個必要です`,
  'id-walls': ({ size }) => `ゲームIDの区切り線が、${square(size)}に合いません。${CUT_OFF}`,
  'id-clue-fields': ({ count, size }) =>
    size
      ? `ゲームIDの手がかりの欄は${count}個ですが、${square(size)}には${4 * size}個必要です`
      : `${count}個の手がかりの欄は、4辺に等しく分けられません`,
  'id-clue': ({ field, text }) => `${field}番目の手がかりの欄が、数ではなく${quoted(text)}になっています`,
  'save-line': () => '保存ファイルのこの行は、「キー:長さ:値」の形になっていません',
  'save-field-cut': ({ key }) => `保存ファイルの${key}が、途中で切れています`,
  'save-field-missing': ({ key }) => `保存ファイルに${key}がありません。${CUT_OFF}`,
  'save-moves-cut': () => '保存ファイルが途中で切れているため、一部の手が欠けているかもしれません',
  'save-move': ({ text }) => `${quoted(text)}は、ありえない手です`,
  'other-genre': ({ name }) =>
    `${quoted(name)}は別の種類のパズルです。puzz.linkから読めるのは、ビルディングパズルと数独です`,
  'board-size-missing': () => `盤面のサイズがありません。${CUT_OFF}`,
  'board-not-square': ({ width, height }) =>
    `盤面が幅${width}・高さ${height}になっています。正方形にしてください`,
  'pzpr-sudoku-size': ({ size }) => `puzz.linkには、${square(size)}のナンプレ用のブロックがありません`,
  'question-marks': () => '「?」は不明な数を表すため、空欄として読みました',
  'house-rules': () => 'この問題には独自ルールの印（v:）がありますが、適用していません',
  'address-stray-mark': ({ text }) => `URLの数があるはずの場所に、${quoted(text)}があります`,
  'address-too-long': ({ size }) => `URLに、${square(size)}のマスより多くのデータがあります`,
  'address-cut': ({ inClues }) =>
    `URLが${inClues ? '手がかり' : 'マス'}の途中で終わっているため、残りは空欄にしました。${CUT_OFF}`,
  'address-overrun': ({ inClues }) =>
    `URLが最後の${inClues ? '手がかり' : 'マス'}より先まで続いています。余分な数字が入っていないか確かめてください`,
  'pzpr-other-address': ({ address }) =>
    `${address}行目のURLは、その上のファイルのものではないため、読み飛ばしました`,
  'pzpr-cell': ({ cell }) => `${quoted(cell)}は、pzprv3ファイルのマスとして読めません`,
  'pzpr-rows': ({ count, needed }) => `ファイルは${count}行ですが、${needed}行必要です`,
  'pzpr-extra-line': ({ text }) => `pzprv3ファイルの最後の行のあとに、${quoted(text)}があります`,
  'entry-too-tall': ({ height, size }) => `記入された${height}は、${square(size)}には高すぎます`,
  'puzzlekit-tallest': ({ tallest, size }) =>
    `最大の高さが${tallest}になっていますが、${square(size)}では1から${size}までです`,
  'puzzlekit-rows': ({ count, size }) =>
    `あとに${count}行続いていますが、手がかり4行とマス${size}行が必要です`,
  'puzzlekit-boxes': ({ box }) =>
    `最初の行に最大の高さがないため、${box ? `${boxes(box)}を持つ` : 'ブロックのない'}ナンプレとして読みました`,
  'wiki-cells': ({ count }) => `URLは${count}マスですが、9×9のナンプレには81マス必要です`,
  'wiki-packed': ({ text }) =>
    `SudokuWikiの圧縮形式${quoted(text)}は、未対応か、途中で切れています。数字が81個並んだリンクを使ってください`,
  'wiki-variant': ({ name }) => `SudokuWikiの${name}には対応していません`,

  'grid-key-missing': ({ key }) => `JSONオブジェクトに「${key}」がありません`,
  'several-grids': ({ count }) => `盤面が${count}個ありますが、必要なのは1つです`,
  'grid-of-other-clues': () => '盤面のまわりの手がかりが、この問題のものと違います',
  'candidates-not-square': ({ size }) =>
    `候補は${size}マスずつ${size}行で、各マスを高さのリストにしてください`,
  'candidates-cells': ({ count, size }) =>
    `候補は${count}マス分ですが、${square(size)}は${size * size}マスです`,
  'candidates-not-listed': ({ at }) => `${cellName(at)}の候補が、リストになっていません`,
  'candidate-not-height': ({ at, value }) =>
    `${cellName(at)}の候補の${quoted(value)}は、この問題の高さではありません`,
  'candidates-not-heights': ({ at, cell }) =>
    `${cellName(at)}の候補${quoted(cell)}に、高さでないものがあります`,
};

/** Where the input has several records, a message starts with its line. */
export function inLine(line: number, text: string): string {
  return `${textLine(line)}：${text}`;
}
