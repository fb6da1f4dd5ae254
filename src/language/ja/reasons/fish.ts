import type { Struck } from '../../../data/facts.ts';
import type { Fish } from '../../facts/fish.ts';
import type { Wording } from '../../wording.ts';
import { houseNoun } from '../rule-names.ts';
import { lookAt, type Phrases } from './phrases.ts';

export function fish({ value, byRows, bases, covers }: Fish, say: Phrases, struck: Struck[]): Wording {
  const kinds = byRows ? ['row', 'column'] : ['column', 'row'];
  const [base, cover] = kinds.map(houseNoun);
  const [lines, height, count] = [say.numbered(kinds[0], bases), say.height(value), bases.length];
  const confined = `${lines}の${height}は、${say.numbered(kinds[1], covers)}にしか入りません。`;
  return {
    where: lookAt(lines),
    idea: `これらの${base}で、${height}が入る${cover}はいくつあるか調べましょう。`,
    text: `${confined}この${count}つの${base}は、別々の${cover}に${height}を1つずつ入れるので、それらの${cover}のほかのマスには入れられません。よって、${say.losses(struck)}。`,
    brief: `${confined}これで${count}つの${cover}の${height}を使い切るので、${say.losses(struck)}。`,
  };
}
