// What cannot be printed, and why.
import type { PRINT_ERRORS as English, FontPlace, TextPlace } from '../../en/errors/print.ts';
import type { Shape } from '../../shape.ts';
import { LEVEL_NAMES, listInWords, quoted, shortList, square } from '../names.ts';
import { exerciseName, NO_ANSWER } from '../paper-phrases.ts';
import { mustBe } from './phrases.ts';

const OPTION_NAMES = {
  perPage: '1ページの問題数',
  link: 'リンク',
  words: '置き換える言葉',
  worked: '解き方の解説',
  workedStyle: '解説のスタイル',
  pupils: '生徒の人数',
  firstNumber: '最初の番号',
  chapters: '章分け',
  picture: '画像の種類',
  palette: '配色',
};

const PARTS = {
  title: 'タイトル',
  subtitle: 'サブタイトル',
  author: '著者',
  imprint: '奥付',
  chapters: '章分け',
  rules: 'ルールの文章',
  baseUrl: 'ゲームのURL',
};

function textName(place: TextPlace): string {
  if (place.kind === 'word') return `「${place.key}」を置き換える言葉`;
  if (place.kind === 'pupil') return `${place.index + 1}人目の生徒の名前`;
  if (place.kind === 'symbol') return `${exerciseName(place.exercise)}の${place.height}番目の記号`;
  return PARTS[place.kind];
}

function fontName(font: FontPlace): string {
  if (typeof font === 'object') return font.file;
  if (typeof font === 'number') return `${font + 1}番目の追加フォント`;
  return font === 'bold' ? '太字のフォント' : '標準のフォント';
}

function characterName(character: string): string {
  const codes = [...character].map((part) =>
    part.codePointAt(0)?.toString(16).toUpperCase().padStart(4, '0'),
  );
  return `${quoted(character)}（U+${codes.join(' U+')}）`;
}

function characterIn({ place, character }: { place: TextPlace; character: string }): string {
  return `${textName(place)}にある${characterName(character)}`;
}

export const PRINT_ERRORS: Shape<typeof English> = {
  'print-puzzles-not-list': ({ value }) => mustBe('問題', value, 'リスト'),
  'print-needs-fonts': () => 'オプション「fonts」が必要です。skyscrapers/print/fontsを参照してください',
  'print-unknown-option': ({ key, meant }) =>
    `${quoted(key)}というオプションはありません${meant ? `。「${meant}」の間違いではありませんか？` : ''}`,
  'print-choice': ({ option, value, choices }) =>
    mustBe(OPTION_NAMES[option], value, listInWords(choices.map(String), 'or')),
  'print-range': ({ option, value, low, high }) =>
    mustBe(OPTION_NAMES[option], value, `${low}から${high}までの整数`),
  'print-not-text': ({ place, value }) => mustBe(textName(place), value, 'テキスト'),
  'print-text-too-long': ({ place, length, most }) =>
    `${textName(place)}が${length}文字あります。入るのは${most}文字までです`,
  'print-paper': ({ value, names }) =>
    mustBe('用紙', value, `${names.join('、')}、または6x9inや148x210mmのような寸法`),
  'print-paper-size': ({ paper, least, most }) =>
    `用紙が${paper}になっています。各辺は${least}mmから${most}mmまでにしてください`,
  'print-needs-book': ({ option }) => `${PARTS[option]}を指定できるのは、本だけです`,
  'print-book-for-pupils': () => '本では、生徒ごとに違う問題にはできません',
  'print-imprint-too-tall': () => '奥付が1ページに収まりません',
  'print-counts': ({ given, needed }) =>
    `問題数の指定が${given}個ありますが、このサイズと難易度には${needed}個必要です。サイズと難易度の組ごとに1つずつ、または合計を1つ指定してください`,
  'print-level-lacking': ({ size, level, levels }) =>
    `この種類の${square(size)}に${LEVEL_NAMES[level]}はなく、${shortList(levels.map((each) => LEVEL_NAMES[each]))}だけです。サイズか難易度を変えてください`,
  'print-all-excluded': () => 'すべての問題が、除外の対象になっています',
  'print-pdf-without-list': ({ file }) =>
    `${file}には問題の一覧が入っていません。このプログラムが作ったままのPDFか、問題のファイルを使ってください`,
  'print-rules-empty': () => 'ルールの文章が空です',
  'print-rules-too-tall': () => 'ルールの文章が1ページに収まりません',
  'print-base-url': ({ value }) => mustBe(PARTS.baseUrl, value, '「https://example.org/play/」のような形'),
  'print-link-needs-url': () => 'リンクをつけるには、ゲームのURLが必要です',
  'print-link-too-long': ({ exercise, length, most }) =>
    `${exerciseName(exercise)}へのリンクは${length}文字ですが、QRコードに入るのは${most}文字までです`,
  'print-cell-size': ({ value, least }) => mustBe('マスの大きさ（mm）', value, `${least}以上`),
  'print-no-puzzle': () => '印刷する問題がありません',
  'print-too-many': ({ most }) => `1つのファイルに入るのは${most}問までです。分けて印刷してください`,
  'print-unequal-shares': ({ pupils, count, enough }) =>
    `${count}問は、${pupils}人に等しく分けられません。${enough}問必要です`,
  'print-cells-too-small': ({ paper, perPage, least, hasLinks }) => {
    const ways = [
      ...(perPage > 1 ? ['1ページの問題数を減らす'] : []),
      ...(hasLinks ? ['リンクをなくす'] : []),
    ];
    const advice = ways.length > 0 ? `。${ways.join('か、')}と大きくなります` : '';
    return `${paper}の1ページに${perPage}問では、マスが${least}mmより小さくなります${advice}`;
  },
  'print-cells-too-large': ({ paper, perPage, cellMm, most }) =>
    `${paper}の1ページに${perPage}問では、${cellMm}mmのマスは収まりません（最大${most}mm）。マスを小さく${perPage > 1 ? 'するか、1ページの問題数を減らして' : 'して'}ください`,
  'print-no-page': ({ value, last }) =>
    `${quoted(value)}というページはありません。ページは0から${last}までです`,
  'print-nothing-to-draw': ({ picture, status }) =>
    `${NO_ANSWER[status]}ため、${picture === 'city' ? '街並み' : '解答'}は描けません`,

  'print-font-damaged': ({ font }) =>
    `${fontName(font)}は、正常な.ttf、.otf、.ttcのフォントファイルではありません`,
  'print-font-without-outlines': ({ font }) =>
    `${fontName(font)}には、PDFに埋め込めるアウトラインがありません。単色のふつうのフォントを使ってください`,
  'print-control-character': (facts) => `${characterIn(facts)}は制御文字なので、印刷できません`,
  'print-script': (facts) =>
    `${characterIn(facts)}の文字体系${facts.script ? `（${facts.script}）` : ''}は、PDFで正しく組めません`,
  'print-needs-font': (facts) =>
    `${characterIn(facts)}は、内蔵フォントにありません。この文字を含むフォントを追加してください`,
  'print-fonts-lack': (facts) => `${characterIn(facts)}は、どのフォントでも印刷できません`,
  'print-blank-text': ({ place, text }) =>
    `${textName(place)}が${characterName(text)}なので、印刷すると空白になってしまいます`,
  'print-no-glyph': ({ character }) => `${characterName(character)}を含むフォントがありません`,

  'print-no-answer': ({ exercise, status }) =>
    `${exerciseName(exercise)}は${NO_ANSWER[status]}ため、解答を印刷しません`,
  'print-repeat': ({ exercise, earlier, isTurned }) =>
    `${exerciseName(exercise)}は、${exerciseName(earlier)}${isTurned ? 'を回転または反転したものです' : 'と同じです'}`,
  'print-excluded': ({ count }) => `除外の対象になっている${count}問を省きました`,
  'print-credit-left-out': ({ exercise, part, character }) =>
    `${exerciseName(exercise)}の${part === 'title' ? '題名' : '作者名'}は、${character ? `${characterName(character)}を印刷できない` : '長すぎるか空白である'}ため省きました`,
  'print-not-worked-out': ({ exercise }) =>
    `${exerciseName(exercise)}の解き方は、時間内に求められませんでした`,
};
