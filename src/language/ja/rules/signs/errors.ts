import type { Cell } from '../../../../data/puzzle.ts';
import { mustBe } from '../../errors/phrases.ts';
import { cellName } from '../../names.ts';

export default {
  'not-signs': ({ found }: { found: unknown }) => mustBe('signs', found, '2マスの組のリスト'),
  'not-a-sign': ({ index }: { index: number }) =>
    `${index + 1}番目の不等号は、小さいほう、大きいほうの順の2マスにしてください`,
  'sign-apart': ({ index, lower, higher }: { index: number; lower: Cell; higher: Cell }) =>
    `${index + 1}番目の不等号が結ぶ${cellName(lower)}と${cellName(higher)}は、となり合っていません`,
};
