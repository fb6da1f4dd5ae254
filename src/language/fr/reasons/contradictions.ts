// Contradictions, and the proofs that end in one.

import type { Impasse, Outline } from '../../facts/contradictions.ts';
import type { Recalled } from '../../facts/moves.ts';
import type { Wording } from '../../wording.ts';
import { feminine, un } from '../grammar.ts';
import { capitalized } from '../names.ts';
import { markingName } from '../rule-names.ts';
import { refutation, supposition } from '../suppositions.ts';
import { deadLineInFull, deadLineInShort } from './cases.ts';
import { given } from './moves.ts';
import { type Phrases, several } from './phrases.ts';

/** What is wrong, as a clause. */
function impasseClause(impasse: Impasse, say: Phrases): string {
  if (impasse.kind === 'empty') return `il ne reste auc${un(say.noun)} pour ${say.cell(impasse.cell)}`;
  if (impasse.kind === 'broken') return `on ne peut plus respecter ${markingName(impasse.marking)}`;
  const house = say.house(impasse.house);
  if (impasse.kind === 'no-place') return `${house} n’a plus de place pour ${say.its(impasse.value)}`;
  return `${house} ne peut plus respecter ${impasse.clues.length > 1 ? 'ses indices' : 'son indice'}`;
}

export function impasseInFull(impasse: Impasse, say: Phrases): string {
  return impasse.kind === 'dead-line'
    ? deadLineInFull(impasse, say)
    : `${capitalized(impasseClause(impasse, say))}.`;
}

export function impasseInShort(impasse: Impasse, recalled: Recalled | undefined, say: Phrases): string {
  const reason =
    impasse.kind === 'dead-line' ? deadLineInShort(impasse, say) : `${impasseClause(impasse, say)}.`;
  return given(recalled, `Mais alors, ${reason}`, say);
}

const MAX_DECISIONS_IN_OUTLINE = 5;

export function proofOutline({ assumed, decided, steps, impasse }: Outline, say: Phrases): Wording {
  const facts = decided.map((mark) => say.is(mark, mark.value));
  const ending =
    facts.length > MAX_DECISIONS_IN_OUTLINE ? 'et ainsi de suite ; pour finir,' : 'et pour finir';
  const later = steps === 0 ? 'Alors' : `Alors, ${several(steps, feminine('étape'))} plus loin,`;
  const way =
    facts.length > 0 ? `Alors ${facts.slice(0, MAX_DECISIONS_IN_OUTLINE).join(', ')}, ${ending}` : later;
  return {
    where: `Regardez ${say.cell(assumed)}.`,
    idea: `Essayez ${say.a(assumed.value)} en ${say.cell(assumed)}, et suivez les conséquences jusqu’à une contradiction.`,
    text: `${supposition(say.setting, assumed)} ${way} ${impasseClause(impasse, say)}. ${refutation(say.setting, assumed)}`,
  };
}
