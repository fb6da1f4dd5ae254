// A few words on each format, for a menu.
import { merged } from '../merged.ts';
import { RULE_PARTS } from './rules/format-names.generated.ts';

export default {
  json: 'JSON（1行に1問）',
  text: '手がかりで囲んだ盤面',
  csv: '表計算ソフト用の盤面',
  sides: '辺の名前つき（top: 2 1 2 4）',
  clockwise: '手がかりの列挙：時計回り（Codewars）',
  tblr: '手がかりの列挙：上・下・左・右',
  trbl: '手がかりの列挙：上・右・下・左（反転なし）',
  rush01: 'Rush01の引数：手がかり、初期数字',
  towers: 'TowersのゲームID',
  solo: 'SoloのゲームID',
  ...merged(RULE_PARTS),
  save: 'TowersやSoloの保存ファイル',
  puzzlink: 'puzz.linkのURL',
  pzprv3: 'puzz.linkのファイル',
  penpa: 'Penpa+のリンク',
  fpuzzles: 'f-puzzlesのリンク',
  sudokupad: 'SudokuPadのリンク',
  puzzlekit: 'puzzlekitのテキスト',
  sudoku: 'ナンプレ（全体を1行で）',
  sdk: 'ナンプレ（1行ずつ）',
  sudokuwiki: 'SudokuWikiのURL',
  dimacs: 'DIMACS CNF（SATソルバー用）',
};
