import type { Cell } from '../../../../data/puzzle.ts';
import { cannotHold } from '../../errors/writing.ts';
import { cellName } from '../../names.ts';

export default {
  'cage-sums': ({ first, count }: { first: Cell; count: number }) =>
    `${cellName(first)}のケージに合計が${count === 0 ? 'ありません' : `${count}個あります`}。合計は1つ必要です`,
  'cages-not-whole': ({ format }: { format: string }) =>
    cannotHold(format, 'ケージに入らないマスや、合計が0のケージ'),
  'cages-not-for-solo': ({ size }: { size: number }) =>
    cannotHold('solo', `ひとつながりの2〜${size}マスでないケージ`),
  'cages-in-pieces': ({ format }: { format: string }) => cannotHold(format, 'ひとつながりでないケージ'),
  'cages-beside-givens': ({ format }: { format: string }) =>
    cannotHold(format, 'ケージと初期数字の両方がある問題'),
};
