import type { Struck } from '../../../data/facts.ts';
import type { Fish } from '../../facts/fish.ts';
import type { Wording } from '../../wording.ts';
import { inWords, type Phrases } from './phrases.ts';

export function fish({ value, byRows, bases, covers }: Fish, say: Phrases, struck: Struck[]): Wording {
  const [base, cover] = byRows ? ['row', 'column'] : ['column', 'row'];
  const confined = `In ${say.numbered(base, bases)}, ${say.the(value)} can only go in ${say.numbered(cover, covers)}`;
  return {
    where: `Look at ${say.numbered(base, bases)}.`,
    idea: `See in how many different ${cover}s these ${base}s can put ${say.the(value)}.`,
    text: `${confined}. These ${inWords(bases.length)} ${base}s need one each, in different ${cover}s, which leaves none for the rest of those ${cover}s. So ${say.losses(struck)}.`,
    brief: `${confined}. Those ${base}s use up ${say.the(value)} of each of those ${cover}s, so ${say.losses(struck)}.`,
  };
}
