// How places and values are named in Japanese. The terms:
//   cell マス, row 行, column 列, box ブロック, region エリア, cage ケージ, grid 盤面
//   clue 手がかり (its number goes in 「」, a height stands bare), hint ヒント, given 初期数字
//   candidate 候補, note メモ, a player's answer 答え, solution 解 (解答 on a button or a sheet)
//   building ビル (counted in 棟), park 公園, in front 手前, behind 奥, Sudoku ナンプレ
// Sentences end in です・ます, and no space stands between Japanese and a digit or a Latin letter.
import type { Cell, Level, Side } from '../../data/puzzle.ts';
import { printable } from '../../data/symbols.ts';

export const SIDE_NAMES: Record<Side, string> = { top: '上', bottom: '下', left: '左', right: '右' };

export const LEVEL_NAMES: Record<Level, string> = {
  easy: '初級',
  medium: '中級',
  hard: '上級',
  expert: '難問',
  extreme: '超難問',
};

export function cellName({ row, col }: Cell): string {
  return `${row + 1}行${col + 1}列`;
}

/** 「3行目の左」「1列目の上」 */
export function cluePlace(side: Side, index: number): string {
  return `${index + 1}${side === 'left' || side === 'right' ? '行' : '列'}目の${SIDE_NAMES[side]}`;
}

export function clueName({ side, index, value }: { side: Side; index: number; value: number }): string {
  return `${cluePlace(side, index)}の「${value}」`;
}

export type Conjunction = 'and' | 'or';

/** 「aとb」「aかb」「a、b、c」「a、b、cのどれか」 */
export function listInWords(
  items: readonly string[],
  conjunction: Conjunction = 'and',
  separator: string = '、',
): string {
  if (items.length <= 2) return items.join(conjunction === 'and' ? 'と' : 'か');
  return items.join(separator) + (conjunction === 'or' ? 'のどれか' : '');
}

/** For short names such as cells and heights: 「・」 leaves the comma to the clauses around them. */
export function shortList(items: readonly string[], conjunction?: Conjunction): string {
  return listInWords(items, conjunction, '・');
}

export function square(size: number): string {
  return `${size}×${size}`;
}

/** Any value that a user supplied, short and safe enough for an error message. */
export function quoted(value: unknown): string {
  if (Array.isArray(value)) return 'リスト';
  if (typeof value === 'object' && value !== null) return 'オブジェクト';
  const text = String(value);
  const short = printable(text.length > 40 ? `${text.slice(0, 40)}…` : text);
  return typeof value === 'string' ? `「${short}」` : short;
}
