// What rules, their houses and their markings are called, and the kinds of puzzle that they make.
import type { Kind } from '../facts/kind.ts';
import { rulebookOf } from '../rulebook.ts';
import { RULE_PARTS } from './rules/prose.generated.ts';

export const PLAIN = { title: 'ビルディングパズル', summary: '手がかりは、その方向から見えるビルの数です。' };

export const { proseOf, clueProseOf, houseName, houseNoun, markingName, legendsFor, genreOf } = rulebookOf(
  RULE_PARTS,
  {
    clued: PLAIN.title,
    unclued: 'ラテン方陣',
    counting: { tells: '見えるビルの数', finds: ([seen]) => `見えるビルは${seen}棟です` },
    row: { noun: '行', name: ({ index }) => `${index + 1}行目` },
    column: { noun: '列', name: ({ index }) => `${index + 1}列目` },
  },
);

/** 「6×6」「6×6（公園、足し算）」「9×9ナンプレ（対角線）」 */
export function kindName(kind: Kind): string {
  const { genre, others } = genreOf(kind);
  const further = others.length > 0 ? `（${others.join('、')}）` : '';
  return `${kind.size}×${kind.size}${genre === PLAIN.title ? '' : genre}${further}`;
}
