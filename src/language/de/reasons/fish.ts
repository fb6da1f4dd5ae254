import type { Struck } from '../../../data/facts.ts';
import type { Fish } from '../../facts/fish.ts';
import type { Wording } from '../../wording.ts';
import { houseNoun } from '../rule-names.ts';
import { inWords, type Phrases } from './phrases.ts';

export function fish({ value, byRows, bases, covers }: Fish, say: Phrases, struck: Struck[]): Wording {
  const [base, cover] = byRows ? ['row', 'column'] : ['column', 'row'];
  const [these, those] = [houseNoun(base), houseNoun(cover)];
  const confined = `In den ${say.numbered(base, bases)} ${say.can(value)} ${say.the(value)} nur in den ${say.numbered(cover, covers)} stehen`;
  return {
    where: `Schau auf die ${say.numbered(base, bases)}.`,
    idea: `Prüfe, in wie vielen verschiedenen ${those.many} diese ${these.many} ${say.the(value, 'acc')} unterbringen können.`,
    text: `${confined}. Jede dieser ${inWords(bases.length)} ${these.many} braucht ${say.a(value, 'acc')}, jede in einer anderen ${those.one}; für den Rest dieser ${those.many} bleibt nichts übrig. Also ${say.losses(struck)}.`,
    brief: `${confined}. Diese ${these.many} verbrauchen ${say.the(value, 'acc')} jeder dieser ${those.many}, also ${say.losses(struck)}.`,
  };
}
