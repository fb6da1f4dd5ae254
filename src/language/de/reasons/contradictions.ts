// Contradictions, and the proofs that end in one.
import type { Impasse, Outline } from '../../facts/contradictions.ts';
import type { Recalled } from '../../facts/moves.ts';
import type { Wording } from '../../wording.ts';
import { markingName } from '../rule-names.ts';
import { refutation, supposition } from '../suppositions.ts';
import { deadLineInFull, deadLineInShort } from './cases.ts';
import { given } from './moves.ts';
import { type Phrases, several } from './phrases.ts';

/** What is wrong, to follow "nun" or "dann". */
function impasseClause(impasse: Impasse, say: Phrases): string {
  if (impasse.kind === 'empty') return `bleibt für ${say.cell(impasse.cell)} ${say.none} übrig`;
  if (impasse.kind === 'broken') return `ist ${markingName(impasse.marking).nom} nicht zu erfüllen`;
  if (impasse.kind === 'no-place')
    return `ist ${say.in(impasse.house)} kein Platz mehr für ${say.the(impasse.value, 'acc')}`;
  return `kann ${say.house(impasse.house)} ihre ${impasse.clues.length > 1 ? 'Randzahlen' : 'Randzahl'} nicht erfüllen`;
}

export function impasseInFull(impasse: Impasse, say: Phrases): string {
  return impasse.kind === 'dead-line' ? deadLineInFull(impasse, say) : `Nun ${impasseClause(impasse, say)}.`;
}

export function impasseInShort(impasse: Impasse, recalled: Recalled | undefined, say: Phrases): string {
  const reason =
    impasse.kind === 'dead-line' ? deadLineInShort(impasse, say) : `${impasseClause(impasse, say)}.`;
  return given(recalled, `Doch dann ${reason}`, say);
}

const MAX_DECISIONS_IN_OUTLINE = 5;

export function proofOutline({ assumed, decided, steps, impasse }: Outline, say: Phrases): Wording {
  const ending = decided.length > MAX_DECISIONS_IN_OUTLINE ? ' und so weiter. Am Ende' : '. Am Ende';
  const facts = decided
    .slice(0, MAX_DECISIONS_IN_OUTLINE)
    .map((mark) => `${say.cell(mark)} ${say.a(mark.value)}`);
  const later = steps === 0 ? 'Dann' : `Nach ${several(steps, 'einem Schritt', 'Schritten')}`;
  const way = facts.length > 0 ? `Dann ist ${facts.join(', ')}${ending}` : later;
  return {
    where: `Schau auf ${say.cell(assumed)}.`,
    idea: `Nimm an, ${say.cell(assumed)} sei ${say.a(assumed.value)}, und denke weiter, bis ein Widerspruch entsteht.`,
    text: `${supposition(say.setting, assumed)} ${way} ${impasseClause(impasse, say)}. ${refutation(say.setting, assumed)}`,
  };
}
