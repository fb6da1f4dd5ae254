import type { Struck } from '../../../data/facts.ts';
import type { Fish } from '../../facts/fish.ts';
import type { Wording } from '../../wording.ts';
import { houseNoun } from '../rule-names.ts';
import { inWords, type Phrases } from './phrases.ts';

export function fish({ value, byRows, bases, covers }: Fish, say: Phrases, struck: Struck[]): Wording {
  const kinds = byRows ? ['row', 'column'] : ['column', 'row'];
  const [base, cover] = kinds.map((kind) => `${houseNoun(kind).word}s`);
  const lines = say.numbered(kinds[0], bases);
  const confined = `Dans ${lines}, ${say.the(value)} ne ${say.can(value)} aller que dans ${say.numbered(kinds[1], covers)}`;
  return {
    where: `Regardez ${lines}.`,
    idea: `Comptez dans combien de ${cover} différentes ces ${base} peuvent placer ${say.the(value)}.`,
    text: `${confined}. Il en faut un dans chacune de ces ${inWords(bases.length)} ${base}, dans des ${cover} différentes : il n’en reste aucun pour les autres cases de ces ${cover}. Donc ${say.losses(struck)}.`,
    brief: `${confined}. Ces ${base} prennent ${say.the(value)} de chacune de ces ${cover}, donc ${say.losses(struck)}.`,
  };
}
